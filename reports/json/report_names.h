#pragma once

// How stored files spell the enums that have no name elsewhere, and the plain members of a run.

#include "core/results/report.h"
#include "core/util/names.h"

namespace opconform {

inline constexpr auto kAspectNames =
    std::to_array<Named<Aspect>>({{Aspect::Whole, "whole"},
                                  {Aspect::Length, "length"},
                                  {Aspect::Type, "type"},
                                  {Aspect::Number, "number"},
                                  {Aspect::Magnitudes, "magnitudes"},
                                  {Aspect::Sorted, "sorted"},
                                  {Aspect::Offset, "offset"},
                                  {Aspect::Bounds, "bounds"},
                                  {Aspect::Device, "device"},
                                  {Aspect::Differences, "differences"},
                                  {Aspect::DeviceError, "device_error"},
                                  {Aspect::OnSync, "on_sync"},
                                  {Aspect::Dense, "dense"},
                                  {Aspect::Components, "components"},
                                  {Aspect::NoValues, "no_values"},
                                  {Aspect::Signs, "signs"},
                                  {Aspect::ZeroSign, "zero_sign"},
                                  {Aspect::Distribution, "distribution"},
                                  {Aspect::Precision, "precision"},
                                  {Aspect::Presence, "presence"},
                                  {Aspect::RequiresGrad, "requires_grad"},
                                  {Aspect::Tie, "tie"},
                                  {Aspect::NanGradient, "nan_gradient"},
                                  {Aspect::OutOfMemory, "out_of_memory"},
                                  {Aspect::MissingKernel, "missing_kernel"},
                                  {Aspect::NeedsData, "needs_data"},
                                  {Aspect::SameObject, "same_object"},
                                  {Aspect::Undeclared, "undeclared"},
                                  {Aspect::Unwritten, "unwritten"},
                                  {Aspect::UnsupportedDType, "unsupported_dtype"}});

inline constexpr auto kVoterNames =
    std::to_array<Named<Voter>>({{Voter::PlainLayouts, "plain_layouts"},
                                 {Voter::Float64, "float64"},
                                 {Voter::Float64AsLaidOut, "float64_as_laid_out"},
                                 {Voter::WithoutOut, "without_out"}});

inline constexpr auto kSideNames = std::to_array<Named<Side>>(
    {{Side::Reference, "reference"}, {Side::Subject, "subject"}, {Side::Neither, "neither"}});

inline constexpr auto kReplayNames =
    std::to_array<Named<Replay::Outcome>>({{Replay::Outcome::Fails, "fails"},
                                           {Replay::Outcome::Passes, "passes"},
                                           {Replay::Outcome::Undecided, "undecided"}});

using EntryState = ExpectationResult::State;
inline constexpr auto kStateNames =
    std::to_array<Named<EntryState>>({{EntryState::Known, "known"},
                                      {EntryState::Fixed, "fixed"},
                                      {EntryState::NotReplayed, "not_replayed"},
                                      {EntryState::NotCovered, "not_covered"},
                                      {EntryState::Skipped, "skipped"}});

template <class Run, class Visit>
void for_each_plain_member(Run& run, const Visit& visit) {
  visit("python", run.python);
  visit("command", run.command);
  visit("seed", run.seed);
  visit("complete", run.complete);
  visit("seconds", run.seconds);
  visit("device", run.device);
  visit("device_description", run.device_description);
  visit("reduced_precision", run.reduced_precision);
  visit("case_timeout", run.case_timeout);
  visit("memory", run.memory);
  visit("merged_shards", run.merged_shards);
  visit("programs", run.programs);
  visit("executors", run.executors);
  visit("confirm", run.confirm);
  visit("ops", run.ops);
  visit("families", run.families);
  visit("imports", run.imports);
  visit("expect", run.expectations_file);
  visit("opconform", run.version);
  visit("lost_workers", run.lost_workers);
}

}  // namespace opconform
