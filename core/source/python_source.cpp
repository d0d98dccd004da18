#include "core/source/python_source.h"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "core/case/schema.h"
#include "core/facts/executors.h"
#include "core/source/python_literal.h"
#include "core/source/python_view.h"
#include "core/util/text.h"

namespace opconform {
namespace {

bool is_keyword(std::string_view name) {
  static constexpr std::array<std::string_view, 36> kKeywords{
      "False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
      "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
      "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
      "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield",    "__debug__"};
  return std::ranges::find(kKeywords, name) != kKeywords.end();
}

/// Whether the printer or a script around it has its own use for `name`.
bool is_reserved(std::string_view name) {
  static constexpr auto kNames = std::to_array<std::string_view>(
      {"step",      "torch",     "sys",    "result",  "device",     "error",   "run",
       "fn",        "f",         "len",    "complex", "getattr",    "subject", "original",
       "before",    "Exception", "t",      "zip",     "repr",       "inputs",  "other_inputs",
       "transform", "make",      "dense",  "tangent", "isinstance", "list",    "tuple",
       "sum",       "vjp",       "copied", "fills",   "is_alias"});
  const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
  const bool is_numbered =
      stem.size() < name.size() && (stem == "base" || stem == "storage" || stem == "leaf" ||
                                    stem == "grads" || stem == "r" || stem == "i");
  return is_numbered || is_keyword(name) || std::ranges::find(kNames, name) != kNames.end();
}

std::string attribute(const std::string& object, const std::string& name) {
  return is_keyword(name) ? "getattr(" + object + ", " + python_string(name) + ")"
                          : object + "." + name;
}

std::string dotted(const std::string& name) {
  std::istringstream parts(name);
  std::string source;
  for (std::string part; std::getline(parts, part, '.');)
    source = source.empty() ? part : attribute(source, part);
  return source;
}

std::string overload_of(const Call& call) {
  const OpName op = OpName::parse(call.op).value_or(OpName{});
  return attribute(attribute(attribute("torch.ops", op.space), op.name),
                   op.overload.empty() ? "default" : op.overload);
}

std::string python_function(const std::string& name, const std::vector<std::string>& parameters,
                            const std::vector<std::string>& lines) {
  return "def " + name + "(" + join(parameters, ", ") + "):\n    " + join(lines, "\n    ");
}

std::string with_bits(std::string source, const Geometry& geometry) {
  if (geometry.conj) source += ".conj()";
  if (geometry.neg) source += "._neg_view()";
  return source;
}

std::string strided(const std::string& base, const Geometry& geometry) {
  const std::string offset = geometry.offset == 0 ? "" : ", " + std::to_string(geometry.offset);
  return with_bits(base + ".as_strided(" + python_tuple(geometry.sizes) + ", " +
                       python_tuple(geometry.strides) + offset + ")",
                   geometry);
}

/// `made` gives the source of a whole storage of `length` in some shape.
template <class Made>
std::string plainly(const Made& made, int64_t length, const Geometry& geometry) {
  const auto view = plain_view(geometry);
  const bool is_whole = view && geometry.offset == 0 && product(view->backing) == length;
  return with_bits(is_whole ? made(view->backing) + view->steps
                            : made({length}) + view_of_vector(geometry, length),
                   geometry);
}

}  // namespace

PythonSource::PythonSource(const Case& program, std::string device, bool takes_storages,
                           bool cpu_generators)
    : program_(program),
      device_(std::move(device)),
      generator_device_(cpu_generators ? "" : device_),
      takes_storages_(takes_storages) {
  for (const Tensor& tensor : program.bindings[0].tensors) {
    std::string name = tensor.name.starts_with("self") ? "x" + tensor.name.substr(4) : tensor.name;
    // A tensor named like a module would have its own attribute called for the module's function.
    const auto is_hidden = [&](const Call& call) { return call.python.starts_with(name + "."); };
    while (is_reserved(name) || std::ranges::count(tensor_names_, name) > 0 ||
           std::ranges::any_of(program.calls, is_hidden))
      name += '_';
    tensor_names_.push_back(std::move(name));
  }
  name_results();
}

void PythonSource::name_results() {
  constexpr size_t kLongestChain = 40;
  const std::vector<Call>& calls = program_.calls;
  std::vector<int> uses(calls.size());
  for_each_value(program_, [&](const Value& value) {
    if (const auto* ref = value.get_if<ResultRef>()) ++uses[ref->call];
  });
  int variables = 0;
  for (int i = 0; i < std::ssize(calls); ++i) {
    const Call* next = i + 1 < std::ssize(calls) ? &calls[i + 1] : nullptr;
    const auto* operand = next != nullptr && next->spelling != Spelling::Op &&
                                  next->spelling != Spelling::Function && !next->arguments.empty()
                              ? next->arguments[0].value.get_if<ResultRef>()
                              : nullptr;
    const std::string chained =
        uses[i] == 1 && operand != nullptr && operand->call == i ? call(calls[i]) : "";
    results_.push_back(!chained.empty() && chained.size() <= kLongestChain ? chained
                       : uses[i] > 0 ? "r" + std::to_string(variables++)
                                     : "");
  }
}

std::string PythonSource::root_name(const Binding& binding, int storage) const {
  const int tensor = binding.sole_user(storage);
  return tensor >= 0 ? tensor_names_[tensor] : "base" + std::to_string(storage);
}

std::vector<PythonSource::Assignment> PythonSource::roots(const Binding& binding,
                                                          bool from_memory) const {
  std::vector<Assignment> lines;
  for (int s = 0; s < std::ssize(binding.storages); ++s) {
    const Storage& storage = binding.storages[s];
    const int tensor = binding.sole_user(s);
    const auto made = [&](const Dims& sizes) {
      constexpr int64_t kQuickToParse = 16;
      if (!from_memory || storage.size() <= kQuickToParse)
        return python_tensor(storage, sizes, device_);
      return "copied(" + std::to_string(reinterpret_cast<uintptr_t>(storage.bytes.data())) + ", " +
             python_tuple(sizes) + ", " + python_literal(storage.dtype) + ")" +
             (device_.empty() || storage.on_cpu ? "" : ".to(" + device_ + ")");
    };
    std::string source;
    if (tensor >= 0 && binding.fills_storage(tensor)) {
      const Geometry& geometry = binding.tensors[tensor].geometry;
      source = with_bits(made(geometry.sizes), geometry);
    } else {
      source = tensor < 0    ? made({storage.size()})
               : from_memory ? strided(made({storage.size()}), binding.tensors[tensor].geometry)
                             : plainly(made, storage.size(), binding.tensors[tensor].geometry);
    }
    lines.push_back({root_name(binding, s), std::move(source)});
  }
  return lines;
}

std::vector<std::string> PythonSource::views(const Binding& binding, bool plain) const {
  std::vector<std::string> lines;
  for (size_t t = 0; t < binding.tensors.size(); ++t) {
    const Tensor& tensor = binding.tensors[t];
    if (binding.users(tensor.storage) == 1) continue;
    const std::string root = root_name(binding, tensor.storage);
    const int64_t length = binding.storages[tensor.storage].size();
    lines.push_back(
        tensor_names_[t] + " = " +
        (plain ? with_bits(root + view_of_vector(tensor.geometry, length), tensor.geometry)
               : strided(root, tensor.geometry)));
  }
  return lines;
}

std::vector<std::string> PythonSource::from_roots(const Binding& binding, bool plain) const {
  std::vector<std::string> lines =
      takes_storages_ ? std::vector<std::string>() : views(binding, plain);
  for (int s = 0; s < std::ssize(binding.storages); ++s) {
    if (binding.users(s) == 0)
      lines.push_back("storage" + std::to_string(s) + " = " + root_name(binding, s) +
                      ".untyped_storage()");
  }
  for (int i = 0; i < std::ssize(binding.symbols); ++i)
    lines.push_back(value(SymbolRef{i}) + " = " + std::to_string(binding.symbols[i]));
  return lines;
}

std::vector<std::string> PythonSource::inputs(const Binding& binding, const std::string& wanted,
                                              const std::vector<std::string>& changes) const {
  std::vector<std::string> lines;
  for (const Assignment& root : roots(binding)) lines.push_back(root.name + " = " + root.value);
  for (const auto& more : {changes, make_leaves(binding, wanted), from_roots(binding, true)})
    std::ranges::copy(more, std::back_inserter(lines));
  return lines;
}

/// PyTorch refuses a write to a leaf, so a root that is written becomes a copy of one.
std::string PythonSource::leaf_name(const Binding& binding, int tensor) const {
  const int storage = binding.tensors[tensor].storage;
  return program_.may_write_storage(binding, storage) ? "leaf" + std::to_string(storage)
                                                      : root_name(binding, storage);
}

std::vector<std::string> PythonSource::make_leaves(const Binding& binding,
                                                   const std::string& wanted) const {
  std::vector<std::string> lines;
  for (const Leaf& leaf : program_.backward.leaves_of(program_.backward.order() - 1)) {
    const std::string root = root_of(binding, leaf.tensor);
    const std::string name = leaf_name(binding, leaf.tensor);
    const std::string mark = ".requires_grad_(" + wanted + ")";
    std::string line = root;
    if (name == root) line += mark;
    if (name != root)
      line.append(".copy_(")
          .append(name)
          .append(" := ")
          .append(root)
          .append(".clone()")
          .append(mark) += ")";
    if (std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
  }
  return lines;
}

std::vector<std::string> PythonSource::backward(const Binding& binding) const {
  const Backward& backward = program_.backward;
  std::vector<std::string> lines;
  if (backward.overwritten != Place{})
    lines.push_back(at(backward.overwritten, binding) + ".detach().add_(1)");
  for (int pass = 0; pass < backward.order(); ++pass) {
    std::vector<std::string> pairs;
    std::vector<std::string> leaves;
    for (const Cotangent& cotangent : backward.cotangents) {
      if (cotangent.pass() == pass)
        pairs.push_back("(" + at(cotangent.of, binding) + ", " + tensor_names_[cotangent.tensor] +
                        ")");
    }
    for (const Leaf& leaf : backward.leaves_of(pass))
      leaves.push_back(leaf_name(binding, leaf.tensor));
    lines.push_back("grads" + std::to_string(pass + 1) + " = vjp([" + join(pairs, ", ") + "], [" +
                    join(leaves, ", ") +
                    (pass + 1 < backward.order() ? "], create_graph=True)" : "])"));
  }
  return lines;
}

std::string PythonSource::value(const Value& value) const {
  return std::visit(
      Overloaded{
          [&](TensorRef ref) { return tensor_names_[ref.index]; },
          [&](StorageRef ref) {
            // The root of several inputs is no parameter of `fn`, but they are.
            const Binding& binding = program_.bindings[0];
            const auto user = std::ranges::find(binding.tensors, ref.index, &Tensor::storage);
            return user == binding.tensors.end()
                       ? "storage" + std::to_string(ref.index)
                       : tensor_names_[user - binding.tensors.begin()] + ".untyped_storage()";
          },
          [](SymbolRef ref) { return "i" + std::to_string(ref.index); },
          [&](ResultRef ref) {
            return results_[ref.call] + (ref.item < 0 ? "" : "[" + std::to_string(ref.item) + "]");
          },
          [&](Seed seed) {
            return "torch.Generator(" + generator_device_ + ").manual_seed(" +
                   std::to_string(seed.value) + ")";
          },
          [&](OwnDevice) {
            return "torch.device(" + (device_.empty() ? "\"cpu\"" : device_) + ")";
          },
          [&](const List& list) {
            std::vector<std::string> items;
            for (const Value& item : list) items.push_back(this->value(item));
            return "[" + join(items, ", ") + "]";
          },
          [&](const auto&) { return python_literal(value); }},
      value.data);
}

/// "" unless the call has the arguments of `select` or `slice`.
std::string PythonSource::subscript(const Call& call) const {
  const auto& arguments = call.arguments;
  const bool selects = call.op == "aten::select.int" && arguments.size() == 3;
  const bool slices = call.op == "aten::slice.Tensor" && arguments.size() == 5;
  const auto* dim = selects || slices ? arguments[1].value.get_if<int64_t>() : nullptr;
  if (dim == nullptr || *dim < 0 || std::cmp_greater(*dim, kMaxRank)) return "";
  const auto bound = [&](size_t i) {
    return arguments[i].value.is<None>() ? "" : value(arguments[i].value);
  };
  std::vector<std::string> items(*dim, ":");
  items.push_back(bound(2));
  if (slices) items.back() += ":" + bound(3) + (bound(4) == "1" ? "" : ":" + bound(4));
  return value(arguments[0].value) + "[" + join(items, ", ") + "]";
}

std::string PythonSource::call(const Call& call) const {
  if (std::string text = call.spelling == Spelling::Subscript ? subscript(call) : ""; !text.empty())
    return text;
  const OpName op = OpName::parse(call.op).value_or(OpName{});
  std::vector<std::string> arguments;
  std::vector<std::string> outs;
  bool by_name = false;
  for (const Argument& argument : call.arguments) {
    by_name |= argument.keyword;
    const std::string source = value(argument.value);
    if (argument.access == Access::Out && !call.python.empty()) {
      outs.push_back(source);
    } else if (!by_name) {
      arguments.push_back(source);
    } else if (is_keyword(argument.name)) {
      arguments.push_back("**{" + python_string(argument.name) + ": " + source + "}");
    } else {
      arguments.push_back(argument.name + "=" + source);
    }
  }
  if (!outs.empty())
    arguments.push_back("out=" + (outs.size() == 1 ? outs[0] : "(" + join(outs, ", ") + ")"));
  constexpr std::string_view kOfTensor = "torch.Tensor.";
  if (call.python.starts_with(kOfTensor) && !call.arguments.empty() && !call.arguments[0].keyword &&
      (call.arguments[0].value.is<TensorRef>() || call.arguments[0].value.is<ResultRef>())) {
    return attribute(arguments[0], call.python.substr(kOfTensor.size())) + "(" +
           join(std::span(arguments).subspan(1), ", ") + ")";
  }
  if (!call.python.empty()) return dotted(call.python) + "(" + join(arguments, ", ") + ")";
  if (call.spelling == Spelling::Function)
    return attribute("torch", op.name) + "(" + join(arguments, ", ") + ")";
  if (call.spelling == Spelling::Property && op.name == "set_data" && arguments.size() == 2)
    return arguments[0] + ".data = " + arguments[1];
  if (call.spelling == Spelling::Property) return attribute(arguments[0], op.name);
  if (call.spelling == Spelling::Method)
    return attribute(arguments[0], op.name) + "(" + join(std::span(arguments).subspan(1), ", ") +
           ")";
  return overload_of(call) + "(" + join(arguments, ", ") + ")";
}

bool PythonSource::returns_last_call() const {
  return program_.returns == Value(ResultRef{static_cast<int>(program_.calls.size()) - 1, -1});
}

std::vector<std::string> PythonSource::calls(const std::string& prefix) const {
  std::vector<std::string> lines;
  for (int i = 0; i < std::ssize(program_.calls) - (returns_last_call() ? 1 : 0); ++i) {
    if (results_[i].empty()) lines.push_back(call(program_.calls[i]));
    if (is_identifier(results_[i])) lines.push_back(results_[i] + " = " + call(program_.calls[i]));
  }
  if (!program_.returns.is<None>() || !prefix.empty()) lines.push_back(prefix + result());
  if (!program_.rules.autocast || lines.empty()) return lines;
  return {"with torch.autocast(\"cpu\"): " + join(lines, "; ")};
}

std::string PythonSource::result() const {
  const std::string plain =
      returns_last_call() ? call(program_.calls.back()) : value(program_.returns);
  if (program_.backward.inner) {
    const std::string& name = tensor_names_[program_.backward.leaves[0].tensor];
    return "torch.func.grad(lambda " + name + ": " + plain + ".square().sum())(" + name + ")";
  }
  return program_.rules.second_order ? jvp(plain) + "[1]" : plain;
}

std::string PythonSource::jvp(const std::string& expression) const {
  std::vector<std::string> primals;
  std::vector<std::string> tangents;
  for (const Tangent& pair : program_.tangents) {
    primals.push_back(tensor_names_[pair.primal]);
    tangents.push_back(tensor_names_[pair.tangent]);
  }
  const std::string names = join(primals, ", ");
  return "torch.func.jvp(lambda " + names + ": " + expression + ", (" + names + ",), (" +
         join(tangents, ", ") + ",))";
}

std::string PythonSource::whole_storage(const Binding& binding, int storage) const {
  const auto user = std::ranges::find(binding.tensors, storage, &Tensor::storage);
  const Storage& stored = binding.storages.at(storage);
  if (user == binding.tensors.end())
    return python_tensor({stored.dtype, {}}, {0}, device_) + ".set_(" + value(StorageRef{storage}) +
           ")";
  return (takes_storages_ ? root_name(binding, storage)
                          : tensor_names_[user - binding.tensors.begin()]) +
         ".as_strided(" + python_tuple({stored.size()}) + ", (1,), 0)";
}

std::vector<std::string> PythonSource::parameters(const Binding& binding) const {
  std::vector<std::string> names = takes_storages_ ? std::vector<std::string>() : tensor_names_;
  for (const Cotangent& cotangent : program_.backward.cotangents)
    std::erase(names, tensor_names_[cotangent.tensor]);
  for (int s = 0; s < std::ssize(binding.storages); ++s) {
    if (binding.users(s) == 0) names.push_back("storage" + std::to_string(s));
    if (binding.users(s) > 0 && takes_storages_) names.push_back(root_name(binding, s));
  }
  for (int i = 0; i < std::ssize(binding.symbols); ++i) names.push_back(value(SymbolRef{i}));
  return names;
}

std::string PythonSource::function(const Binding& binding, const std::string& ending) const {
  std::vector<std::string> lines = takes_storages_ ? views(binding) : std::vector<std::string>();
  const bool goes_on = !ending.empty() || takes_storages_;
  std::ranges::copy(calls(goes_on                       ? "result = "
                          : program_.returns.is<None>() ? ""
                                                        : "return "),
                    std::back_inserter(lines));
  if (goes_on) {
    lines.push_back("return " + (ending.empty() ? "result" : ending) +
                    (takes_storages_ ? ", " + join(tensor_names_, ", ") : ""));
  }
  return python_function("fn", parameters(binding), lines);
}

std::optional<int> PythonSource::call_on_line(int line) const {
  if (program_.rules.autocast || takes_storages_) return std::nullopt;
  for (int i = 0, current = 2; i < std::ssize(program_.calls); ++i) {
    if (current == line) return i;
    if (results_[i].empty() || is_identifier(results_[i])) ++current;
  }
  return std::nullopt;
}

std::string PythonSource::inputs_function(const std::string& name, const Binding& binding) const {
  std::vector<std::string> lines = inputs(binding);
  lines.push_back("return [" + join(parameters(binding), ", ") + "]");
  return python_function(name, {}, lines);
}

std::vector<std::string> PythonSource::settings(std::string_view executor,
                                                const Binding& binding) const {
  const ExecutorInfo& info = find_executor(executor);
  const Rules& rules = program_.rules;
  std::vector<std::string> given;
  if (!info.parameter.empty())
    given.push_back(info.parameter + "=" + python_string(argument_of(executor)));
  for (const auto& [name, text] : info.settings) given.push_back(name + "=" + python_string(text));
  if (info.checks.dynamo)
    given.push_back("dynamic=" + std::string(dynamic_argument(executor, rules)));
  // A user's function need not be one graph.
  if (info.checks.dynamo && !foreign_module(program_.calls[0]).empty() && rules.dataflow &&
      program_.calls.size() == 1)
    given.emplace_back("fullgraph=False");
  if (info.variants > 0) given.push_back("variant=" + std::to_string(rules.variant));
  if (!info.checks.tangents) return given;
  const std::vector<std::string> names = parameters(binding);
  const auto position = [&](int tensor) {
    return std::to_string(std::ranges::find(names, tensor_names_[tensor]) - names.begin());
  };
  std::vector<std::string> pairs;
  for (const Tangent& pair : program_.tangents)
    pairs.push_back(position(pair.primal) + ": " + position(pair.tangent));
  given.push_back("tangents={" + join(pairs, ", ") + "}");
  if (rules.second_order) given.emplace_back("nested=True");
  return given;
}

std::string PythonSource::worker_module(std::string_view executor, const Binding& binding) const {
  std::vector<std::string> names;
  std::vector<std::string> sources;
  for (Assignment& root : roots(binding, /*from_memory=*/true)) {
    names.push_back(std::move(root.name));
    sources.push_back(std::move(root.value));
  }
  std::vector<std::string> lines = from_roots(binding);
  lines.push_back("return [" + join(parameters(binding), ", ") + "]");
  std::string differentiate = "differentiate = None";
  if (!program_.backward.empty()) {
    std::vector<std::string> steps = make_leaves(binding, "");
    std::ranges::copy(from_roots(binding), std::back_inserter(steps));
    steps.push_back("result = f(" + join(parameters(binding), ", ") + ")");
    std::ranges::copy(backward(binding), std::back_inserter(steps));
    std::string passes;
    for (int pass = 1; pass <= program_.backward.order(); ++pass)
      passes += "grads" + std::to_string(pass) + ", ";
    steps.push_back("return result, [" + passes + "], [" + join(tensor_names_, ", ") + "]");
    differentiate = python_function("differentiate", {"f", join(names, ", ")}, steps);
  }
  return differentiate + "\n" +
         python_function("roots", {}, {"return [" + join(sources, ", ") + "]"}) + "\n" +
         python_function("arguments", names, lines) +
         "\nINPUTS = " + std::to_string(binding.tensors.size()) +
         "\nRETURNS_INPUTS = " + python_literal(takes_storages_) +
         "\nCOMPILES = " + python_literal(is_compiled(executor)) + "\nSETTINGS = dict(" +
         join(settings(executor, binding), ", ") + ")\n" + join(imports(), "\n");
}

std::vector<std::string> PythonSource::mode() const {
  const Rules& rules = program_.rules;
  std::vector<std::string> lines;
  if (rules.threads > 0)
    lines.push_back("torch.set_num_threads(" + std::to_string(rules.threads) + ")");
  if (rules.grad_mode == GradMode::NoGrad) lines.emplace_back("torch.set_grad_enabled(False)");
  if (rules.grad_mode == GradMode::Inference)
    lines.emplace_back("(mode := torch.inference_mode()).__enter__()");
  return lines;
}

std::vector<std::string> PythonSource::imports() const {
  std::vector<std::string> lines;
  for (const Call& call : program_.calls) {
    const std::string module = foreign_module(call);
    if (module.empty()) continue;
    // An edited case could name any function of the module; the script stops if no op is so named.
    lines.push_back("import " + module);
    lines.push_back(overload_of(call) + "  # The op that its function calls.");
  }
  return lines;
}

std::string PythonSource::at(const Place& place, const Binding& binding) const {
  if (place.in == Place::In::Input) return tensor_names_.at(place.path.at(0));
  if (place.in == Place::In::Storage) return root_name(binding, static_cast<int>(place.path.at(0)));
  if (place.in == Place::In::Gradient)
    return "grads" + std::to_string(place.path.at(0) + 1) + "[" + std::to_string(place.path.at(1)) +
           "]";
  std::string text = "result";
  for (const int64_t index : place.path) text += "[" + std::to_string(index) + "]";
  return text;
}

std::vector<std::string> python_listing(const Case& stored) {
  const Case program = with_room_for_plain_views(stored);
  const PythonSource source(program, "");
  const Binding& binding = program.bindings[0];
  std::vector<std::string> lines = source.mode();
  const std::string prefix = program.backward.order() > 0 ? "result = " : "";
  if (program.bindings.size() > 1) {
    std::istringstream function(source.function(binding));
    for (std::string line; std::getline(function, line);) lines.push_back(line);
    for (const Binding& each : program.bindings) {
      std::ranges::copy(source.inputs(each), std::back_inserter(lines));
      lines.push_back(prefix + "fn(" + join(source.parameters(each), ", ") + ")");
      std::ranges::copy(source.backward(each), std::back_inserter(lines));
    }
    return lines;
  }
  for (const auto& more : {source.inputs(binding), source.calls(prefix), source.backward(binding)})
    std::ranges::copy(more, std::back_inserter(lines));
  return lines;
}

}  // namespace opconform
