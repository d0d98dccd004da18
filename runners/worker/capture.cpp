#include "runners/worker/capture.h"

#include <ATen/core/Tensor.h>
#include <c10/core/GradMode.h>

#include <algorithm>

#include "runners/worker/frame.h"

namespace opconform {
namespace {

bool is_stand_in(const at::Tensor& tensor) {
  using enum c10::DispatchKey;
  return tensor.is_meta() ||
         std::ranges::any_of(
             std::array{Python, Functionalize, FuncTorchBatched, FuncTorchGradWrapper},
             [&](c10::DispatchKey key) { return tensor.key_set().has(key); });
}

Value plain_number(const c10::Scalar& number) {
  if (number.isBoolean()) return number.toBool();
  if (number.isComplex()) return static_cast<std::complex<double>>(number.toComplexDouble());
  return number.isFloatingPoint() ? Value(number.toDouble()) : Value(number.toLong());
}

class Capturer {
 public:
  std::optional<Captured> run(const Schema& schema, c10::ArrayRef<const c10::IValue> arguments) && {
    Example& example = captured_.example;
    example.call.op = schema.name.full();
    for (size_t i = 0; i < arguments.size(); ++i) {
      parameter_ = &schema.arguments[i];
      Value value = value_of(arguments[i]);
      if (value != parameter_->default_value)
        example.call.arguments.push_back({parameter_->name, std::move(value)});
    }
    if (is_traced_) return std::nullopt;
    const bool has_device = !std::ranges::all_of(captured_.tensors, &at::Tensor::is_cpu);
    for (size_t t = 0; t < captured_.tensors.size(); ++t)
      example.tensors[t].values.on_cpu = has_device && captured_.tensors[t].is_cpu();
    if (example.obstacle.empty()) return std::move(captured_);
    return Captured{{{example.call.op, {}}, {}, 1, example.obstacle}, {}};
  }

 private:
  Value refused(const std::string& what) {
    captured_.example.obstacle = "its argument '" + parameter_->name + "' is " + what;
    return None{};
  }

  Value tensor_value(const at::Tensor& tensor) {
    if (!tensor.defined()) return None{};
    if (is_stand_in(tensor)) is_traced_ = true;
    if (is_traced_) return None{};
    if (tensor.unsafeGetTensorImpl()->is_wrapped_number()) return plain_number(tensor.item());
    const DType dtype = from_scalar_type(tensor.scalar_type());
    if (tensor.is_nested() || tensor.layout() != c10::kStrided) return refused("not strided");
    if (dtype == DType::Other) return refused(c10::str("of the dtype ", tensor.scalar_type()));
    std::vector<at::Tensor>& known = captured_.tensors;
    const auto found =
        std::ranges::find_if(known, [&](const at::Tensor& other) { return other.is_same(tensor); });
    const TensorRef ref{static_cast<int>(found - known.begin())};
    if (found != known.end()) return ref;
    known.push_back(tensor);
    captured_.example.tensors.push_back(
        {{tensor.sizes().vec(), tensor.strides().vec(), tensor.storage_offset(), tensor.is_conj()},
         {dtype, {}},
         tensor.requires_grad() && c10::GradMode::is_enabled()});
    return ref;
  }

  /// The dispatcher has dtypes, layouts and memory formats as integers.
  Value integer_value(const c10::IValue& value) {
    const BaseType type = parameter_->type.base;
    if (type == BaseType::DType) {
      const DType dtype = from_scalar_type(value.toScalarType());
      return dtype == DType::Other ? refused(c10::str(value.toScalarType())) : dtype;
    }
    if (type == BaseType::Layout)
      return value.toLayout() == c10::kStrided ? Constant::Strided : refused("not strided");
    if (type != BaseType::MemoryFormat) return value.toInt();
    using enum c10::MemoryFormat;
    const c10::MemoryFormat format = value.toMemoryFormat();
    return format == Preserve         ? Constant::Preserve
           : format == ChannelsLast   ? Constant::ChannelsLast
           : format == ChannelsLast3d ? Constant::ChannelsLast3d
                                      : Constant::Contiguous;
  }

  Value value_of(const c10::IValue& value) {
    if (value.isSymInt() || value.isSymFloat() || value.isSymBool()) is_traced_ = true;
    if (value.isNone() || is_traced_) return None{};
    if (parameter_->type.base == BaseType::Unsupported)
      return refused("of a type that no case has");
    if (value.isTensor()) return tensor_value(value.toTensor());
    if (value.isInt()) return integer_value(value);
    if (value.isScalar()) return plain_number(value.toScalar());
    if (value.isString()) return value.toStringRef();
    if (value.isDevice()) {
      is_traced_ |= value.toDevice().is_meta();
      return OwnDevice{};
    }
    if (value.isGenerator()) return Seed{};
    if (!value.isList()) return refused("a " + value.tagKind());
    List items;
    for (const c10::IValue& item : value.toListRef()) items.push_back(value_of(item));
    return items;
  }

  Captured captured_;
  const Parameter* parameter_ = nullptr;
  bool is_traced_ = false;
};

void read_range(const at::Tensor& flat, GivenTensor& given) {
  const at::Tensor wide = flat.to(c10::kLong).contiguous();
  const std::span<const int64_t> elements(wide.const_data_ptr<int64_t>(), wide.numel());
  const auto [low, high] = std::ranges::minmax(elements);
  given.low = low;
  given.high = high;
  given.sorted = std::ranges::is_sorted(elements);
  if (static_cast<uint64_t>(high) - static_cast<uint64_t>(low) < elements.size() - 1) return;
  Dims ordered(elements.begin(), elements.end());
  std::ranges::sort(ordered);
  given.distinct = std::ranges::adjacent_find(ordered) == ordered.end();
}

}  // namespace

std::optional<Captured> capture(const Schema& schema, c10::ArrayRef<const c10::IValue> arguments) {
  return Capturer().run(schema, arguments);
}

void read_contents(Captured& captured, bool with_values) {
  for (size_t t = 0; t < captured.tensors.size(); ++t) {
    GivenTensor& given = captured.example.tensors[t];
    const int64_t count = given.geometry.numel();
    if (count == 0 || (!with_values && !is_integer(given.dtype()))) continue;
    const at::Tensor flat =
        captured.tensors[t].cpu().resolve_conj().resolve_neg().reshape({count}).contiguous();
    if (is_integer(given.dtype())) read_range(flat, given);
    if (!with_values) continue;
    const auto* bytes = static_cast<const std::byte*>(flat.const_data_ptr());
    given.values.bytes.assign(
        bytes, bytes + ((count > kMostKeptElements ? kPeriod : count) * flat.element_size()));
  }
}

}  // namespace opconform
