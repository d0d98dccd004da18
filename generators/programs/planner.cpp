#include "generators/programs/planner.h"

#include <algorithm>
#include <array>
#include <memory>

#include "generators/programs/hazards.h"

namespace opconform {
namespace {

class Planner {
 public:
  Planner(const StepCatalog& step_catalog, Capabilities capabilities, uint64_t seed)
      : step_catalog_(step_catalog),
        capabilities_(std::move(capabilities)),
        dice_(seed),
        recipe_{seed} {}

  std::optional<Recipe> run(const std::vector<int>& focus, uint64_t form_seed) {
    choose_form(focus, Dice(form_seed));
    choose_traits();
    choose_bindings();
    plan().tangents = capabilities_.tangents;
    plan().compiled = capabilities_.redraws;
    plan().inputs = form_ == Form::Hazard    ? (chance(35) ? 2 : 1)
                    : form_ == Form::Aliased ? 2
                                             : 1 + below(kMostInputs);
    if (recipe_.has(Property::Overlap)) plan().inputs = std::max(plan().inputs, 2);
    writer_ = std::make_unique<PlanWriter>(step_catalog_, recipe_);
    if (form_ == Form::Hazard) {
      const auto returned = add_hazard(step_catalog_, focus, dice_, *writer_);
      if (!returned) return std::nullopt;
      plan().returned = *returned;
    }
    if (form_ == Form::Tight)
      add_tight_steps(std::span(focus).first(std::min<size_t>(focus.size(), 2)));
    if (form_ == Form::Aliased) add_aliased_steps();
    if (form_ == Form::Loose) add_steps(focus.empty() ? -1 : focus[0]);
    if (plan().steps.size() < 2 ||
        (!focus.empty() && std::ranges::count(plan().steps, focus[0], &Step::form) == 0))
      return std::nullopt;
    if (form_ == Form::Loose || form_ == Form::Tight) choose_returned();
    const Case program = writer_->builder().finish(plan().returned);
    const auto differs = [&](const Binding& binding) {
      return !binding.is_laid_out_like(program.bindings[0]);
    };
    if (program.bindings.size() > 1 && std::ranges::none_of(program.bindings, differs))
      return std::nullopt;
    return recipe_;
  }

 private:
  enum class Form : uint8_t { Loose, Tight, Hazard, Aliased };

  Plan& plan() { return recipe_.plan; }
  int below(size_t count) { return dice_.below(count); }
  bool chance(int percent) { return dice_.chance(percent); }
  int one_of(const std::vector<int>& items) { return dice_.one_of(items); }
  bool is_tight() const { return form_ == Form::Tight; }

  void choose_form(const std::vector<int>& focus, Dice dice) {
    const bool has_backend = capabilities_.symbols && !capabilities_.always_symbolic;
    const bool computes = std::ranges::any_of(
        focus, [&](int form) { return step_catalog_[form].role() != StepKind::View; });
    // It is backends that drop copies. Hazards are about memory and not sizes, so there most are
    // compiled for one binding, at a third of the cost.
    if (dice.chance(has_backend ? (computes        ? 85
                                   : focus.empty() ? 60
                                                   : 30)
                                : (computes ? 35 : 10))) {
      form_ = Form::Hazard;
      if (has_backend && dice.chance(90)) capabilities_.symbols = false;
    } else if (!focus.empty() && dice.chance(60)) {
      // Chosen ops are soon lost in a long program, behind the faults of the others.
      form_ = Form::Tight;
    } else if (focus.empty() && capabilities_.redraws &&
               dice.chance(capabilities_.symbols ? 40 : 75)) {
      // A compiler gets few programs, and the long ones mostly meet its commonest faults again.
      form_ = dice.chance(40) ? Form::Aliased : Form::Tight;
      if (has_backend && dice.chance(80)) capabilities_.symbols = false;
    }
  }

  /// Writes one of two inputs that share memory, and returns something of the other.
  void add_aliased_steps() {
    const int written = below(2);
    const auto from = [&](StepKind kind, int source) {
      for (int tries = 0; tries < 8; ++tries) {
        const int form = one_of(step_catalog_.weighted(kind));
        const auto name = form < 0 ? std::nullopt : writer_->add(form, source, kNoTensor);
        if (name && writer_->state().tensors.contains(*name)) return *name;
        if (name) break;
      }
      return source;
    };
    from(StepKind::Write, chance(25) ? from(StepKind::View, written) : written);
    const int other = chance(60) ? from(StepKind::View, 1 - written) : 1 - written;
    plan().returned = {other < kMostInputs || chance(25) ? from(StepKind::Read, other) : other};
  }

  void add_steps(int focus) {
    // Short programs are the more common, since the first error ends a long one.
    const int length = 2 + (chance(50) ? below(11) : below(5));
    const int focus_at = below(length);
    for (int at = 0; at < length; ++at) {
      if (focus >= 0 && at >= focus_at && try_often([&] { return focus; })) {
        focus = -1;
      } else {
        add_step_of(choose_kind(length - at));
      }
    }
  }

  /// A view, a write and a read in either order, and a view. The chosen ops take their places, and
  /// the other places may stay empty.
  void add_tight_steps(std::span<const int> focus) {
    using enum StepKind;
    const bool views_last = chance(30);
    const auto fill = [&](StepKind place, bool takes_chosen, int percent) {
      bool filled = false;
      for (const int form : focus) {
        if (takes_chosen && step_catalog_[form].role() == place)
          filled |= try_often([&] { return form; });
      }
      if (!filled && chance(percent)) add_step_of(place);
    };
    fill(View, !views_last, focus.empty() ? 100 : 60);
    const bool reads_first = chance(30);
    if (reads_first) fill(Read, true, 25);
    fill(Write, true, focus.empty() ? 90 : 70);
    if (!reads_first) fill(Read, true, 25);
    fill(View, views_last, 15);
  }

  void add_step_of(StepKind kind) {
    try_often([&] { return one_of(step_catalog_.weighted(kind)); });
  }

  void choose_traits() {
    using enum DType;
    static constexpr std::array kDTypes{Complex64, Complex64, Complex64, Complex128, Float64,
                                        Int64,     Int32,     Float16,   UInt8};
    const auto maybe = [&](Property property, int percent, int variant = 0) {
      if (chance(percent)) recipe_.traits.push_back({property, variant});
    };
    if (form_ == Form::Hazard && !capabilities_.symbols && chance(60)) return;
    maybe(Property::Overlap, form_ == Form::Aliased                ? 100
                             : is_tight() && capabilities_.redraws ? 5
                                                                   : 25);
    maybe(Property::Empty, 3);
    maybe(Property::ZeroDim, 3);
    maybe(Property::Expanded, 2);
    maybe(Property::Noncontiguous, is_tight() ? 35 : 20);
    maybe(Property::Offset, 20);
    maybe(Property::Conj, 2);
    maybe(Property::Neg, 1);
    maybe(Property::DType, is_tight() ? 50 : 30,
          static_cast<int>(kDTypes.at(below(kDTypes.size()))));
    if (capabilities_.symbols) {
      maybe(Property::SymbolicInt, 80);
      maybe(Property::SymbolicSize, recipe_.has(Property::SymbolicInt) ? 35 : 100);
    }
    const bool can_move = recipe_.has(Property::Overlap) || recipe_.has(Property::Offset) ||
                          recipe_.has(Property::Noncontiguous);
    if (capabilities_.redraws && can_move) maybe(Property::ChangingLayout, 50);
    if (capabilities_.symbols) maybe(Property::TurnsDynamic, 35);
  }

  /// Later bindings come back to earlier ones, which a cache must tell from those between.
  void choose_bindings() {
    auto& variations = plan().variations = {0};
    if (capabilities_.symbols) {
      variations = {0, 1, 2, 3, 4};
      variations.insert(variations.begin() + 3 + below(3), below(2));
      if (chance(50)) variations.push_back(1 + below(3));
    } else if (recipe_.has(Property::ChangingLayout)) {
      variations = {0, 1, 2};
    }
  }

  StepKind choose_kind(int steps_left) {
    const bool has_written = std::ranges::any_of(writer_->state().memories, &Memory::written);
    if (!has_written && !plan().steps.empty() && steps_left <= 2 &&
        chance(capabilities_.symbols ? 35 : 70))
      return StepKind::Write;
    const int roll = below(100);
    return roll < 52   ? StepKind::View
           : roll < 74 ? StepKind::Write
           : roll < 85 ? StepKind::Read
           : roll < 95 ? StepKind::Database
                       : StepKind::Metadata;
  }

  template <class Wanted>
  std::vector<int> names_where(const Wanted& wanted) const {
    std::vector<int> names;
    for (const auto& [name, tensor] : writer_->state().tensors) {
      if (wanted(name, tensor)) names.push_back(name);
    }
    return names;
  }

  template <class NextMove>
  bool try_often(const NextMove& next_move) {
    for (int tries = 0; tries < 8; ++tries) {
      const int form = next_move();
      if (form >= 0 && try_step(form)) return true;
    }
    return false;
  }

  bool try_step(int form) {
    const StepKind kind = step_catalog_[form].form.kind;
    const ProgramState& state = writer_->state();
    // Dynamo gives up on a change to the metadata of an input, so few are made.
    const bool spares_inputs =
        kind == StepKind::Metadata && !chance(capabilities_.redraws ? 5 : 35);
    std::vector<int> sources = names_where([&](int name, const Live& tensor) {
      return !tensor.opaque && (!spares_inputs || name >= kMostInputs);
    });
    if (sources.empty()) return false;
    // Taking the newest makes chains; taking another reads the bases and siblings of a write.
    const int source = sources.back() >= kMostInputs && chance(kind == StepKind::Read ? 30 : 60)
                           ? sources.back()
                           : one_of(sources);
    const Dims& sizes = state.tensors.at(source).geometry.sizes;
    const bool alike = chance(80);
    int other = chance(is_tight() ? 15 : 30)
                    ? kNoTensor
                    : one_of(names_where([&](int name, const Live& tensor) {
                        return !alike || (tensor.geometry.sizes == sizes && name != source);
                      }));
    if (other == kNoTensor && is_tight() && chance(50)) other = source;
    return writer_->add(form, source, other).has_value();
  }

  void choose_returned() {
    const ProgramState& state = writer_->state();
    const bool writes_input = std::ranges::any_of(
        state.memories, [](const Memory& memory) { return memory.is_input && memory.written; });
    if (writes_input && !plan().tangents && chance(15)) return;
    const auto is_used = [&](int name) {
      return std::ranges::any_of(plan().steps, [&](const Step& step) {
        return step.source == name || step.other == name;
      });
    };
    const std::vector<int> results =
        names_where([](int name, const Live&) { return name >= kMostInputs; });
    auto& returned = plan().returned;
    for (const int name : results) {
      if (returned.size() < 4 &&
          chance(!is_used(name)                                          ? 75
                 : state.memories[state.tensors.at(name).memory].written ? 35
                                                                         : 15))
        returned.push_back(name);
    }
    if (returned.empty() && !results.empty()) returned.push_back(results.back());
    if (returned.empty() || chance(15)) returned.push_back(below(plan().inputs));
    if (chance(8)) returned.push_back(one_of(returned));
  }

  const StepCatalog& step_catalog_;
  Capabilities capabilities_;
  Dice dice_;
  Recipe recipe_;
  std::unique_ptr<PlanWriter> writer_;
  Form form_ = Form::Loose;
};

}  // namespace

std::optional<Recipe> plan_program(const StepCatalog& step_catalog,
                                   const Capabilities& capabilities, const std::vector<int>& focus,
                                   uint64_t form_seed, uint64_t seed) {
  return Planner(step_catalog, capabilities, seed).run(focus, form_seed);
}

}  // namespace opconform
