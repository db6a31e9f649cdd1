#pragma once

#include "core/client/Slices.h"

#include <functional>

class QObject;

namespace ps::workbench {

class Workbench;

using SharedSlice = std::shared_ptr<const void>;

void onSliceChange(Workbench& bench, QObject& context, SharedSlice (*share)(const client::Slices&),
                   const std::function<void()>& react);

/// Calls `react` whenever that slice of the state on show is another, for as long as `context` lives.
template <client::Slice T>
void onSliceChange(Workbench& bench, QObject& context, const std::function<void()>& react) {
    onSliceChange(bench, context, [](const client::Slices& slices) -> SharedSlice { return slices.share<T>(); }, react);
}

} // namespace ps::workbench
