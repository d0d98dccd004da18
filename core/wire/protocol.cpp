#include "core/wire/protocol.h"

#include <algorithm>
#include <tuple>
#include <type_traits>

#include "core/util/error.h"

namespace opconform {
namespace {

template <class T, class U>
concept Is = std::is_same_v<std::remove_const_t<T>, U>;

// The members of each type, in the order in which they are sent.
auto fields(Is<TensorRef> auto& v) { return std::tie(v.index); }
auto fields(Is<StorageRef> auto& v) { return std::tie(v.index); }
auto fields(Is<SymbolRef> auto& v) { return std::tie(v.index); }
auto fields(Is<ResultRef> auto& v) { return std::tie(v.call, v.item); }
auto fields(Is<Seed> auto& v) { return std::tie(v.value); }
auto fields(Is<Value> auto& v) { return std::tie(v.data); }
auto fields(Is<Geometry> auto& v) { return std::tie(v.sizes, v.strides, v.offset, v.conj, v.neg); }
auto fields(Is<Storage> auto& v) { return std::tie(v.dtype, v.bytes, v.on_cpu); }
auto fields(Is<Tensor> auto& v) { return std::tie(v.name, v.storage, v.geometry); }
auto fields(Is<Binding> auto& v) { return std::tie(v.storages, v.tensors, v.symbols); }
auto fields(Is<Argument> auto& v) { return std::tie(v.name, v.value, v.access, v.keyword); }
auto fields(Is<Call> auto& v) {
  return std::tie(v.op, v.arguments, v.python, v.spelling, v.is_view);
}
auto fields(Is<Tolerance> auto& v) { return std::tie(v.relative, v.absolute); }
auto fields(Is<Rules> auto& v) {
  return std::tie(v.results, v.random, v.invalid, v.addresses_storage, v.second_order, v.shapes,
                  v.sums, v.variant, v.autocast, v.formula, v.grad_mode, v.threads, v.dataflow,
                  v.claimed, v.reduced_precision, v.tolerance);
}
auto fields(Is<Tangent> auto& v) { return std::tie(v.primal, v.tangent); }
auto fields(Is<Place> auto& v) { return std::tie(v.in, v.path); }
auto fields(Is<Leaf> auto& v) { return std::tie(v.tensor, v.steps); }
auto fields(Is<Cotangent> auto& v) { return std::tie(v.of, v.tensor); }
auto fields(Is<Backward> auto& v) {
  return std::tie(v.leaves, v.cotangents, v.overwritten, v.inner, v.constant_cotangents,
                  v.compared_first);
}
auto fields(Is<Case> auto& v) {
  return std::tie(v.bindings, v.calls, v.returns, v.rules, v.tangents, v.backward);
}
auto fields(Is<Layout> auto& v) {
  return std::tie(v.arrangement, v.variant, v.offset, v.conj, v.neg, v.on_cpu);
}
auto fields(Is<Pending> auto& v) {
  return std::tie(v.source, v.argument, v.result, v.list, v.dtype_change, v.shape_change, v.layout,
                  v.share_with, v.sharing, v.seed);
}
auto fields(Is<BackwardPlan> auto& v) {
  return std::tie(v.order, v.layout, v.seed, v.scaled, v.one_result, v.one_gradient, v.overwrites,
                  v.choice);
}
auto fields(Is<PublicName> auto& v) { return std::tie(v.name, v.call); }
auto fields(Is<Draft> auto& v) {
  return std::tie(v.program, v.pending, v.forward, v.functional, v.dtype, v.public_names,
                  v.backward);
}
auto fields(Is<GivenTensor> auto& v) {
  return std::tie(v.geometry, v.values, v.requires_grad, v.low, v.high, v.sorted, v.distinct);
}
auto fields(Is<Example> auto& v) { return std::tie(v.call, v.tensors, v.count, v.obstacle); }
auto fields(Is<Excerpt> auto& v) {
  return std::tie(v.sizes, v.first, v.reference, v.subject, v.differing);
}
auto fields(Is<Vote> auto& v) { return std::tie(v.voter, v.agrees_with, v.values); }
auto fields(Is<Source> auto& v) { return std::tie(v.function, v.file, v.line); }
auto fields(Is<Lead> auto& v) {
  return std::tie(v.op, v.kernel, v.served_by, v.check, v.raised_in);
}
auto fields(Is<Mismatch> auto& v) {
  return std::tie(v.kind, v.reference, v.subject, v.place, v.aspect, v.other, v.tolerance,
                  v.binding, v.excerpt, v.served, v.warnings, v.blames_eager, v.votes);
}
auto fields(Is<Undecided> auto& v) { return std::tie(v.reason); }
auto fields(Is<Mark> auto& v) { return std::tie(v.dtype, v.is_typical, v.ulps); }
auto fields(Is<Judgement> auto& v) {
  return std::tie(v.verdict, v.reference_ok, v.reference, v.subject, v.public_name, v.served,
                  v.both_returned, v.differentiated, v.why_undifferentiated, v.parts, v.source,
                  v.mark);
}
auto fields(Is<Drafts> auto& v) { return std::tie(v.encoded); }
auto fields(Is<Timed> auto& v) { return std::tie(v.seconds, v.elements); }
auto fields(Is<Tuning> auto& v) { return std::tie(v.quick, v.without); }
auto fields(Is<Snapshot> auto& v) { return std::tie(v.binding, v.paths, v.memories, v.gradients); }
auto fields(Is<Seen> auto& v) { return std::tie(v.snapshot); }
auto fields(Is<Request> auto& v) {
  return std::tie(v.executor, v.drafts, v.announce, v.subject_only, v.floor, v.tuning, v.members,
                  v.snapshot, v.trace, v.is_impatient);
}
auto fields(Is<Starting> auto& v) { return std::tie(v.program); }
auto fields(Is<Judged> auto& v) { return std::tie(v.judgements); }
auto fields(Is<Failed> auto& v) { return std::tie(v.message, v.bad_input); }
auto fields(Is<Unready> auto& v) { return std::tie(v.message); }
auto fields(Is<std::pair<DType, Tolerance>> auto& v) { return std::tie(v.first, v.second); }
auto fields(Is<OpClaim> auto& v) { return std::tie(v.op, v.dtypes, v.tolerances); }
auto fields(Is<Claims> auto& v) { return std::tie(v.ops, v.lacking_dtypes, v.lacking, v.reduced); }

auto fields(Is<std::pair<std::string, std::string>> auto& v) { return std::tie(v.first, v.second); }
auto fields(Is<ErrorPattern> auto& v) { return std::tie(v.type, v.says, v.unless); }
auto fields(Is<Refusal> auto& v) { return std::tie(v.reason, v.errors); }
auto fields(Is<Checks> auto& v) {
  return std::tie(v.values, v.strides, v.storage, v.aliasing, v.identity, v.storage_addressing,
                  v.overlapping_writes, v.own_kernels, v.compiles, v.dynamo, v.value_errors,
                  v.random_values, v.devices, v.tangents, v.symbols, v.plain_reference,
                  v.partial_reference, v.gradients, v.refusals, v.audits, v.subject_is_truth,
                  v.measures);
}
auto fields(Is<ExecutorInfo> auto& v) {
  return std::tie(v.name, v.file, v.checks, v.device_checks, v.native, v.device, v.parameter,
                  v.argument, v.settings, v.imports, v.takes_storages, v.always_dynamic, v.autocast,
                  v.variants);
}
auto fields(Is<ErrorFacts> auto& v) {
  return std::tie(v.missing_kernel, v.needs_data, v.out_of_memory, v.linear_algebra,
                  v.undeclared_alias, v.incidental_words, v.incidental_from);
}
auto fields(Is<PlumbingFacts> auto& v) { return std::tie(v.files, v.ops); }
auto fields(Is<Facts> auto& v) { return std::tie(v.executors, v.errors, v.plumbing); }

// The highest value of each one-byte type.
constexpr bool highest(bool /*type*/) { return true; }
constexpr auto highest(DType /*type*/) { return DType::Other; }
constexpr auto highest(Constant /*type*/) { return Constant::ChannelsLast3d; }
constexpr auto highest(Access /*type*/) { return Access::Out; }
constexpr auto highest(Spelling /*type*/) { return Spelling::Subscript; }
constexpr auto highest(Shapes /*type*/) { return Shapes::TurnDynamic; }
constexpr auto highest(Determined /*type*/) { return Determined::Nothing; }
constexpr auto highest(Arrangement /*type*/) { return Arrangement::ChannelsLast; }
constexpr auto highest(Sharing /*type*/) { return Sharing::Identical; }
constexpr auto highest(Pending::Source /*type*/) { return Pending::Source::LikeForward; }
constexpr auto highest(DTypeChange /*type*/) { return DTypeChange::HigherKind; }
constexpr auto highest(ShapeChange /*type*/) { return ShapeChange::ExtraDim; }
constexpr auto highest(StrideCheck /*type*/) { return StrideCheck::None; }
constexpr auto highest(StorageCheck /*type*/) { return StorageCheck::None; }
constexpr auto highest(AliasCheck /*type*/) { return AliasCheck::None; }
constexpr auto highest(Gradients /*type*/) { return Gradients::All; }
constexpr auto highest(Formula /*type*/) { return Formula::None; }
constexpr auto highest(GradMode /*type*/) { return GradMode::Inference; }
constexpr auto highest(Steps /*type*/) { return Steps::Upper; }
constexpr auto highest(Lack /*type*/) { return Lack::Gradients; }
constexpr auto highest(Side /*type*/) { return Side::Neither; }
constexpr auto highest(Voter /*type*/) { return Voter::WithoutOut; }
constexpr auto highest(Kind /*type*/) { return Kind::Stride; }
constexpr auto highest(Place::In /*type*/) { return Place::In::Traced; }
constexpr auto highest(Aspect /*type*/) { return Aspect::Unwritten; }

/// Types for which every bit pattern is a value.
template <class T>
concept RawBytes =
    (std::is_arithmetic_v<T> && !Is<T, bool>) || Is<T, std::byte> || Is<T, std::complex<double>>;
template <class T>
concept OneOfFew = Is<T, bool> || (std::is_enum_v<T> && !RawBytes<T>);
template <class T>
concept Sequence = requires(T items) { items.resize(0); };

class Encoder {
 public:
  template <class T>
  void put(const T& value) {
    if constexpr (RawBytes<T> || OneOfFew<T>) {
      append(&value, sizeof value);
    } else if constexpr (Sequence<T>) {
      put(static_cast<uint32_t>(value.size()));
      if constexpr (RawBytes<typename T::value_type>) {
        append(value.data(), value.size() * sizeof value[0]);
      } else {
        for (const auto& item : value) put(item);
      }
    } else if constexpr (!std::is_empty_v<T>) {
      std::apply([this](const auto&... members) { (put(members), ...); }, fields(value));
    }
  }
  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <class... Ts>
  void put(const std::variant<Ts...>& value) {
    put(static_cast<uint8_t>(value.index()));
    std::visit([this](const auto& held) { put(held); }, value);
  }

  std::string take() {
    bytes_.resize(used_);
    return std::move(bytes_);
  }

 private:
  // Most pieces are a few bytes, for which `std::string::append` is mostly overhead.
  void append(const void* data, size_t size) {
    if (size > bytes_.size() - used_) bytes_.resize(std::max<size_t>(2 * (used_ + size), 1000));
    if (size > 0) memcpy(&bytes_[used_], data, size);
    used_ += size;
  }

  std::string bytes_;
  size_t used_ = 0;
};

class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}

  template <class T>
  T whole() {
    T value;
    get(value);
    require(rest_.empty());
    return value;
  }

 private:
  static constexpr int kMaxNesting = 16;
  static constexpr uint32_t kMostReserved = 256;

  static void require(bool holds) {
    if (!holds) throw HarnessError("a message between driver and worker is damaged");
  }
  void take(void* to, size_t size) {
    require(size <= rest_.size());
    if (size > 0) memcpy(to, rest_.data(), size);
    rest_.remove_prefix(size);
  }
  template <class T>
  T next() {
    T value{};
    get(value);
    return value;
  }
  template <class T>
  void get(T& value) {
    if constexpr (RawBytes<T>) {
      take(&value, sizeof value);
    } else if constexpr (OneOfFew<T>) {
      const auto code = next<uint8_t>();
      require(code <= static_cast<uint8_t>(highest(T{})));
      value = static_cast<T>(code);
    } else if constexpr (Sequence<T>) {
      const auto count = next<uint32_t>();
      require(count <= rest_.size() && ++nesting_ <= kMaxNesting);
      if constexpr (RawBytes<typename T::value_type>) {
        require(count <= rest_.size() / sizeof value[0]);
        value.resize(count);
        take(value.data(), count * sizeof value[0]);
      } else {
        // An item takes far more memory than bytes, so a count alone must not allocate them all.
        value.reserve(std::min(count, kMostReserved));
        while (value.size() < count) get(value.emplace_back());
      }
      --nesting_;
    } else if constexpr (!std::is_empty_v<T>) {
      std::apply([this](auto&... members) { (get(members), ...); }, fields(value));
    }
  }
  template <class T>
  void get(std::optional<T>& value) {
    if (next<bool>()) get(value.emplace());
  }
  template <class... Ts>
  void get(std::variant<Ts...>& value) {
    const auto index = next<uint8_t>();
    require(index < sizeof...(Ts));
    size_t candidate = 0;
    ((candidate++ == index ? get(value.template emplace<Ts>()) : void()), ...);
  }

  std::string_view rest_;
  int nesting_ = 0;
};

template <class T>
std::string encoded(const T& message) {
  Encoder encoder;
  encoder.put(message);
  return encoder.take();
}

}  // namespace

Drafts::Drafts(std::initializer_list<Draft> drafts) {
  for (const Draft& draft : drafts) push_back(draft);
}

void Drafts::push_back(const Draft& draft) { encoded.push_back(opconform::encoded(draft)); }

Draft Drafts::at(size_t index) const { return Decoder(encoded.at(index)).whole<Draft>(); }

Drafts Drafts::part(size_t first, size_t end) const {
  Drafts some;
  some.encoded.assign(encoded.begin() + static_cast<int64_t>(first),
                      encoded.begin() + static_cast<int64_t>(end));
  return some;
}

std::string encode(const Request& request) { return encoded(request); }
std::string encode(const Reply& reply) { return encoded(reply); }
std::string encode(const Facts& facts) { return encoded(facts); }
std::string encode(const Example& example) { return encoded(example); }
Example decode_example(std::string_view bytes) { return Decoder(bytes).whole<Example>(); }
Facts decode_facts(std::string_view bytes) { return Decoder(bytes).whole<Facts>(); }
Request decode_request(std::string_view bytes) { return Decoder(bytes).whole<Request>(); }
Reply decode_reply(std::string_view bytes) { return Decoder(bytes).whole<Reply>(); }

std::string encode(const Claims& claims) { return encoded(claims); }
Claims decode_claims(std::string_view bytes) { return Decoder(bytes).whole<Claims>(); }

}  // namespace opconform
