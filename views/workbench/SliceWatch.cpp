#include "views/workbench/SliceWatch.h"

#include "core/client/ClientState.h"
#include "views/workbench/Workbench.h"

namespace ps::workbench {

void onSliceChange(Workbench& bench, QObject& context, SharedSlice (*share)(const client::Slices&),
                   const std::function<void()>& react) {
    QObject::connect(
        &bench, &Workbench::stateChanged, &context,
        [&bench, share, react, seen = bench.state() ? share(bench.state()->slices) : SharedSlice()]() mutable {
            if (SharedSlice shown = share(bench.state()->slices); shown != seen) {
                seen = std::move(shown);
                react();
            }
        });
}

} // namespace ps::workbench
