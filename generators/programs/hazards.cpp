#include "generators/programs/hazards.h"

#include <algorithm>
#include <array>

namespace opconform {
namespace {

using Names = std::vector<int>;

constexpr int kBase = 0;
constexpr int kOtherInput = 1;
constexpr int64_t kFewestElements = 3;
constexpr int kTries = 12;

/// Whether the step's call has its second operand among its arguments.
bool reads_other(const ProgramBuilder& after, const Step& step) {
  const Value& other = after.state().tensors.at(step.other).ref;
  bool found = false;
  for (const Argument& argument : after.calls().back().arguments)
    for_each_leaf(argument.value, [&](const Value& leaf) { found = found || leaf == other; });
  return found;
}

class Hazard {
 public:
  Hazard(const StepCatalog& step_catalog, const std::vector<int>& chosen, Dice& dice,
         PlanWriter& writer)
      : step_catalog_(step_catalog), chosen_(chosen), dice_(dice), writer_(writer) {}

  std::optional<Names> run() {
    if (writer_.state().tensors.at(kBase).geometry.numel() < kFewestElements) return std::nullopt;
    // After a write, a compiler no longer reads the input itself but a value that stands for it.
    if (dice_.chance(chosen_of(StepKind::Write).size() > 1 ? 35 : 20) && !overwrite())
      return std::nullopt;
    const std::optional<int> part = part_of_base();
    if (!part) return std::nullopt;
    if (writer_.plan().inputs > 1 && dice_.chance(70))
      return write_into(kOtherInput, *part, *part) && overwrite() ? results(kOtherInput)
                                                                  : std::nullopt;
    const std::optional<int> copy =
        add(StepKind::Read, *part, dice_.chance(25) ? *part : kNoTensor);
    if (!copy) return std::nullopt;
    if (dice_.chance(writer_.state().tensors.contains(*copy) &&
                             writer_.state().tensors.at(*copy).opaque
                         ? 50
                         : 30))
      return overwrite() ? std::optional(Names{*copy}) : std::nullopt;
    if (!write_into(kBase, *copy, *part) || (dice_.chance(15) && !overwrite())) return std::nullopt;
    // A copy that is returned has to exist, so it mostly is not.
    return dice_.chance(30) ? Names{*copy} : results(kBase);
  }

 private:
  std::vector<int> chosen_of(StepKind role) const {
    std::vector<int> forms;
    std::ranges::copy_if(chosen_, std::back_inserter(forms),
                         [&](int form) { return step_catalog_[form].role() == role; });
    return forms;
  }

  /// A chosen form at first, best one that the program lacks so far. Later tries take any.
  int pick(StepKind role, int tries) {
    std::vector<int> forms = chosen_of(role);
    if (forms.size() > 1 && tries == 0) {
      std::erase_if(forms, [&](int form) {
        return std::ranges::count(writer_.plan().steps, form, &Step::form) > 0;
      });
    }
    if (!forms.empty() && tries < kTries / 2 && dice_.chance(90)) return dice_.one_of(forms);
    if (role == StepKind::View && dice_.chance(70)) {
      static constexpr std::array kParts{"aten::slice.Tensor", "aten::select.int"};
      return step_catalog_.find(kParts.at(dice_.below(kParts.size())));
    }
    if (role == StepKind::Read && chosen_.empty() && dice_.chance(30))
      return dice_.one_of(step_catalog_.updates());
    const bool from_database = role != StepKind::View && chosen_.empty() && dice_.chance(40);
    const int form =
        dice_.one_of(step_catalog_.weighted(from_database ? StepKind::Database : role));
    return form >= 0 && step_catalog_[form].role() == role ? form : -1;
  }

  std::optional<int> add(StepKind role, int source, int other, const PlanWriter::Wish& wish = {}) {
    for (int tries = 0; tries < kTries; ++tries) {
      const int form = pick(role, tries);
      if (const auto name = form < 0 ? std::nullopt : writer_.add(form, source, other, wish))
        return name;
    }
    return std::nullopt;
  }

  /// The tensor that a view step gives. One that changes metadata gives its own operand.
  int viewed(int step, int source) const {
    return writer_.state().tensors.contains(step) ? step : source;
  }

  std::optional<int> part_of_base() {
    if (!dice_.chance(chosen_of(StepKind::View).empty() ? 25 : 75)) return kBase;
    const std::optional<int> step = add(StepKind::View, kBase, kNoTensor);
    if (!step) return std::nullopt;
    last_view_ = writer_.plan().steps.back().form;
    return viewed(*step, kBase);
  }

  std::optional<Names> results(int written) {
    return writer_.plan().tangents || dice_.chance(20) ? Names{written} : Names{};
  }

  bool overwrite() {
    const std::optional<int> part = dice_.chance(60) ? kBase : part_of_base();
    return part && add(StepKind::Write, *part, kNoTensor);
  }

  /// Writes `from`, which was taken from `part`, into an input or a view of it of the same sort.
  /// Best is a view that lies partly on `part`.
  bool write_into(int input, int from, int part) {
    const Dims sizes = writer_.state().tensors.at(from).geometry.sizes;
    const Geometry taken = writer_.state().tensors.at(part).geometry;
    const auto fits = [&](const ProgramState& state, int name, bool must_be_shifted) {
      if (!state.tensors.contains(name)) return false;
      const Geometry& target = state.tensors.at(name).geometry;
      return target.sizes == sizes &&
             (!must_be_shifted || (target != taken && target.overlaps(taken)));
    };
    std::optional<int> target;
    if (fits(writer_.state(), input, false) && (last_view_ < 0 || dice_.chance(30))) target = input;
    const int choosy_tries = input == kBase ? 4 * kTries : 0;
    for (int tries = 0; !target && last_view_ >= 0 && tries < choosy_tries + kTries; ++tries) {
      target = writer_.add(last_view_, input, kNoTensor,
                           [&](const ProgramBuilder& after, const Step& step) {
                             return fits(after.state(), step.name, tries < choosy_tries);
                           });
    }
    return target && add(StepKind::Write, *target, from, reads_other);
  }

  const StepCatalog& step_catalog_;
  const std::vector<int>& chosen_;
  Dice& dice_;
  PlanWriter& writer_;
  int last_view_ = -1;
};

}  // namespace

std::optional<std::vector<int>> add_hazard(const StepCatalog& step_catalog,
                                           const std::vector<int>& chosen, Dice& dice,
                                           PlanWriter& writer) {
  return Hazard(step_catalog, chosen, dice, writer).run();
}

}  // namespace opconform
