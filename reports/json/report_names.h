#pragma once

// How stored files spell the enums that have no name elsewhere.

#include "core/results/report.h"
#include "core/util/names.h"

namespace opconform {

inline constexpr auto kPlaceNames =
    std::to_array<Named<Place::In>>({{Place::In::Outcome, "outcome"},
                                     {Place::In::Result, "result"},
                                     {Place::In::Input, "input"},
                                     {Place::In::Tangent, "tangent"},
                                     {Place::In::Storage, "storage"},
                                     {Place::In::Traced, "traced"}});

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
                                  {Aspect::OutOfMemory, "out_of_memory"},
                                  {Aspect::MissingKernel, "missing_kernel"},
                                  {Aspect::NeedsData, "needs_data"},
                                  {Aspect::UnsupportedDType, "unsupported_dtype"}});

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

}  // namespace opconform
