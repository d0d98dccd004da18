#include "generators/examples/study.h"

#include <algorithm>

#include "core/source/python_literal.h"
#include "core/util/error.h"
#include "core/util/text.h"
#include "generators/examples/filling.h"
#include "generators/examples/sizes.h"

namespace opconform {
namespace {

/// The later tensors of a long list, or a model's weights, are left as they are.
constexpr int kMostVariedTensors = 8;

List other_numbers(const Value& value) {
  if (const auto* flag = value.get_if<bool>()) return {!*flag};
  if (const auto* integer = value.get_if<int64_t>();
      integer != nullptr && std::abs(*integer) < INT32_MAX) {
    std::set<int64_t> others{*integer + 1, *integer * 2, *integer / 2};
    if (*integer > 0) others.insert({*integer - 1, 1});
    // 0 seldom is to an op what other amounts are.
    std::erase_if(
        others, [&](int64_t other) { return other == *integer || (other == 0 && *integer != 1); });
    return {others.begin(), others.end()};
  }
  const auto* real = value.get_if<double>();
  if (real == nullptr || !std::isfinite(*real)) return {};
  // An `eps` must be large for a kernel that ignores it to show.
  std::set<double> others{*real * 2, *real / 2, 1, std::fabs(*real) < 0.01 ? 0.25 : 1};
  others.erase(*real);
  return {others.begin(), others.end()};
}

class Student {
 public:
  Student(Studied& studied, Habits& habits, const Eager& eager)
      : studied_(studied),
        basis_(studied.basis),
        habits_(habits),
        eager_(eager),
        prober_(basis_, habits, eager),
        varied_(std::min(static_cast<int>(basis_.tensors().size()), kMostVariedTensors)) {}

  /// Returns eager's error if it rejects the example.
  std::optional<std::string> run() {
    // An op that trusts its shapes cannot say which must stay equal while it is being made smaller.
    Freedom freedom{
        shrunk(prober_, studied_.fit, prober_.is_of_aten() ? kSmallTensor : kMaxElements / 4)};
    around_ = freedom.base;
    const Reaction first = settle_habits();
    if (first == Reaction::Rejects) {
      const auto draft = prober_.draft({around_});
      return draft ? eager_.describe(*draft) : "";
    }
    if (first != Reaction::Accepts) return std::nullopt;
    learn_contents();
    freedom.moves = learn_moves(prober_, freedom.base, movable(),
                                [&](Quantity size) { return may_shrink(size); });
    if (basis_.largest_tensor(around_) > kSmallTensor)
      around_ = all_small(freedom.moves, freedom.base);
    learn_layouts(freedom);
    learn_casts(freedom);
    learn_arguments(freedom);
    learn_leaves();
    studied_.freedom = std::move(freedom);
    return std::nullopt;
  }

 private:
  Reaction settle_habits() {
    const auto react = [&] { return prober_.react({around_}).value_or(Reaction::Rejects); };
    Reaction first = react();
    if (first == Reaction::Rejects && basis_.model().spec.forward && habits_.uses_forward) {
      habits_.uses_forward = false;
      first = react();
      habits_.uses_forward = first == Reaction::Rejects;
    }
    if (first == Reaction::Varies && !habits_.random) {
      habits_.random = true;
      first = react();
      habits_.random = first == Reaction::Accepts;
    }
    return first;
  }

  /// A target that is longer than its indices are many is written where they say.
  bool is_scattered_by(const GivenTensor& indices) const {
    for (int t = 0; t < std::ssize(basis_.tensors()); ++t) {
      const Dims& sizes = basis_.tensors()[t].geometry.sizes;
      if (basis_.described(t).is_written() && !sizes.empty() && !indices.geometry.sizes.empty() &&
          (sizes[0] != indices.geometry.sizes[0] || prober_.is_of_aten()))
        return true;
    }
    return false;
  }

  void learn_contents() {
    for (int t = 0; t < varied_; ++t) {
      const GivenTensor& given = basis_.tensors()[t];
      const std::string& name = basis_.described(t).name;
      if (prober_.is_of_aten() && basis_.model().spec.entry && !is_integer(given.dtype())) continue;
      if (is_integer(given.dtype()) ? given.distinct && is_scattered_by(given)
                                    : has_structure(given))
        continue;
      std::set<std::string>& names =
          is_integer(given.dtype()) ? habits_.repeatable : habits_.sturdy;
      if (names.insert(name).second && !prober_.accepts({.resizing = around_, .wild = t}))
        names.erase(name);
    }
  }

  /// The columns of a table, such as one of boxes, are fields, which a kernel may not count.
  std::vector<Quantity> movable() const {
    std::vector<Quantity> quantities = basis_.quantities();
    for (int t = 0; t < varied_; ++t) {
      const GivenTensor& given = basis_.tensors()[t];
      if (may_be_table(given) && !prober_.is_of_aten() &&
          !habits_.sturdy.contains(basis_.described(t).name))
        std::erase(quantities, Quantity{true, given.geometry.sizes[1]});
    }
    return quantities;
  }

  /// Floats that the op is particular about may be indices, of which nothing says how far they go.
  bool may_shrink(Quantity size) const {
    for (int t = 0; t < varied_; ++t) {
      const GivenTensor& given = basis_.tensors()[t];
      if (is_floating(given.dtype()) && !prober_.is_of_aten() && given.geometry.sizes.size() == 2 &&
          !habits_.sturdy.contains(basis_.described(t).name) && basis_.quantity_at(t, 0) != size)
        return false;
    }
    return true;
  }

  void learn_layouts(Freedom& freedom) const {
    using enum Arrangement;
    for (int t = 0; t < varied_; ++t) {
      const GivenTensor& given = basis_.tensors()[t];
      const SolvedTensor& tensor = basis_.described(t);
      const size_t rank = given.geometry.sizes.size();
      const bool is_free = habits_.sturdy.contains(tensor.name) && tensor.takes_any_values();
      if (is_free && is_inexact(given.dtype()) && !is_float8(given.dtype()) &&
          !tensor.is_derived() && (freedom.take_specials.empty() || !is_never_negative(given)))
        freedom.take_specials.push_back(t);
      if (basis_.model().addresses_storage) continue;
      std::vector<Layout> layouts{{.offset = 3}};
      if (rank > 0) layouts.push_back({Gapped});
      if (rank > 1)
        layouts.insert(layouts.end(), {{Transposed}, {Gapped, static_cast<uint8_t>(rank - 1)}});
      if (rank > 2) layouts.push_back({ChannelsLast});
      if (rank > 2) layouts.push_back({Transposed, 1});
      if (rank > 0 && is_free && !tensor.is_written() && !prober_.writes({around_}, t))
        layouts.push_back({Expanded, static_cast<uint8_t>(rank - 1)});
      if (is_complex(given.dtype())) layouts.push_back({.conj = true});
      if (!given.geometry.is_contiguous()) layouts.push_back({});
      for (const Layout& layout : layouts) {
        if (prober_.lets_through({.resizing = around_, .layouts = {{t, layout}}}))
          freedom.layouts.emplace_back(t, layout);
      }
    }
  }

  void learn_casts(Freedom& freedom) const {
    using enum DType;
    const auto first_of = [&](const std::vector<DType>& kind) {
      for (const GivenTensor& tensor : basis_.tensors()) {
        if (std::ranges::count(kind, tensor.dtype()) > 0) return tensor.dtype();
      }
      return Other;
    };
    for (const std::vector<DType>& kind : std::vector<std::vector<DType>>{
             {Float16, BFloat16, Float32, Float64}, {Complex64, Complex128}, {Int32, Int64}}) {
      const DType from = first_of(kind);
      for (const DType to : from != Other ? kind : std::vector<DType>()) {
        // Scales and accumulators often stay in float32.
        for (int except = -1; to != from && except < (prober_.is_of_aten() ? 0 : varied_);
             ++except) {
          if (except >= 0 &&
              (except == 0 || basis_.tensors()[except].dtype() != Float32 || from != Float32))
            continue;
          if (!prober_.lets_through({.resizing = around_, .cast = Cast{from, to, except}}))
            continue;
          freedom.casts.push_back({from, to, except});
          break;
        }
      }
    }
  }

  List other_values(size_t slot, const Value& value) const {
    const Type& type = basis_.model().slots[slot].parameter.type;
    List others;
    if (basis_.is_dimension(slot) && value.is<int64_t>() && !basis_.tensors().empty()) {
      const auto rank = std::ssize(basis_.tensors()[0].geometry.sizes);
      for (int64_t dim = -1; dim < rank; ++dim) others.emplace_back(dim);
      std::erase(others, value);
    } else if (type.base != BaseType::Tensor) {
      others = value.is<None>() && type.base == BaseType::Float && !type.list
                   ? List{0.5}
                   : other_numbers(value);
    }
    if (type.optional && !value.is<None>() && holds_numbers(type.base)) others.emplace_back();
    return others;
  }

  void learn_arguments(Freedom& freedom) const {
    // Its flags say what the forward op was given.
    if (basis_.model().spec.forward || basis_.is_rigid()) return;
    for (size_t slot = 0; slot < basis_.values().size(); ++slot) {
      const auto& value = basis_.values()[slot];
      const auto is_moved = [&](const Move& move) {
        return std::ranges::any_of(move.members, [&](Quantity member) {
          return !member.is_size && Value(member.value) == value;
        });
      };
      if (!value || (!basis_.is_dimension(slot) && std::ranges::any_of(freedom.moves, is_moved)))
        continue;
      for (const Value& other : other_values(slot, *value)) {
        const Change change{.resizing = around_, .argument = Alternative{slot, other}};
        if (other.is<bool>() ? prober_.lets_through(change) : prober_.accepts(change))
          freedom.arguments.push_back({slot, other});
      }
    }
  }

  /// Where the example asks for no gradient, those are checked that the op gives.
  void learn_leaves() {
    auto draft = prober_.draft({around_});
    if (!draft || !studied_.leaves.empty() || prober_.is_of_aten() ||
        basis_.model().spec.schema.writes())
      return;
    std::vector<Leaf>& leaves = draft->program.backward.leaves;
    for (int t = 0; t < varied_; ++t) {
      const DType dtype = basis_.tensors()[t].dtype();
      if (is_inexact(dtype) && !is_float8(dtype) && !has_structure(basis_.tensors()[t]))
        leaves.push_back({t});
    }
    draft->backward.emplace();
    const auto seen = leaves.empty() ? std::nullopt : eager_.look(*draft);
    for (const int64_t position : seen ? seen->gradients : Dims())
      studied_.leaves.push_back(leaves[position]);
  }

  Studied& studied_;
  const Basis& basis_;
  Habits& habits_;
  const Eager& eager_;
  Prober prober_;
  int varied_;
  Resizing around_;  ///< The sizes at which other changes are tried.
};

/// Examples that are equal in this differ in little but their sizes.
std::string form_of(const Basis& basis) {
  std::string form;
  for (const GivenTensor& tensor : basis.tensors())
    form.append(dtype_name(tensor.dtype())).append(std::to_string(tensor.geometry.sizes.size()));
  for (const auto& value : basis.values()) {
    if (value && !value->is<double>() && !value->is<int64_t>() && !value->is<List>())
      form += python_literal(*value);
  }
  return form;
}

/// Throws InputError if no case can be made of the example.
Studied fitted(const Example& example, Study& study, const Eager& eager) {
  Studied studied{Basis(*study.model, example)};
  const Basis& basis = studied.basis;
  for (int t = 0; t < std::ssize(basis.tensors()); ++t) {
    const SolvedTensor& tensor = basis.described(t);
    if (study.model->spec.entry && !is_integer(tensor.dtype) &&
        !tensor.slot->constraint.values.value)
      study.habits.sturdy.insert(tensor.name);
    if (basis.tensors()[t].requires_grad && is_inexact(tensor.dtype) &&
        !study.model->spec.forward && !study.model->spec.schema.has_out() &&
        tensor.slot->constraint.differentiable.value_or(true))
      studied.leaves.push_back({t});
  }
  // Asking eager about a call is making it.
  const Eager careful{[&](const Draft& draft) {
                        validate(draft.program);
                        return eager.react(draft);
                      },
                      {},
                      {}};
  const Prober prober(basis, study.habits, careful);
  studied.fit = shrunk(prober, {}, kMaxElements);
  const auto draft = prober.draft({studied.fit});
  if (!draft) {
    throw InputError(basis.largest_tensor(studied.fit) > kMaxElements
                         ? "it has a tensor of over " + count_of(kMaxElements, "element") +
                               ", and takes no smaller one"
                         : "no integers can be like those of the example");
  }
  validate(draft->program);
  return studied;
}

}  // namespace

Study study(const OpSpec& op, std::vector<Example> examples, const Eager& eager) {
  constexpr size_t kMostStudied = 4;
  Study study{std::make_unique<OpModel>(op), {}, {}, ""};
  std::ranges::stable_sort(examples, std::ranges::greater(), &Example::count);
  for (const Example& example : examples) {
    try {
      study.examples.push_back(fitted(example, study, eager));
    } catch (const InputError& error) {
      if (study.left_out++ == 0) study.obstacle = one_line(error.what());
    }
  }
  std::set<std::string> forms;
  size_t rejected = 0;
  for (Studied& studied : study.examples) {
    if (forms.size() == kMostStudied || rejected == 2 * kMostStudied) break;
    if (forms.contains(form_of(studied.basis))) continue;
    if (const auto error = Student(studied, study.habits, eager).run()) {
      if (rejected++ == 0 && study.left_out == 0)
        study.obstacle = "eager rejects the example: " + one_line(*error);
    } else {
      forms.insert(form_of(studied.basis));
    }
  }
  if (rejected == study.examples.size()) study.examples.clear();
  return study;
}

}  // namespace opconform
