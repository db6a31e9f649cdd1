#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/demo/DemoPlaces.h"
#include "core/demo/DemoWorld.h"

namespace ps::app {
namespace {

ExitStatus writeDemo(const Invocation& invocation) {
    const QString folder = invocation.required("-o");
    demo::writeDemoWorld(folder, printDemoProgress);
    Report report(invocation.json());
    report.note(fmt::format("Wrote the demo world to {}. Places to go:", folder));
    for (const demo::DemoPlace& place : demo::demoPlaces()) {
        report.row({{"place", qstr(place.name)}, {"location", qstr(place.position)}});
    }
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> demoCommands() {
    return {{.name = "demo",
             .summary = "Write the demo world's DAT files and list its places",
             .options = {{"-o", "DIR", "The folder to write; DAT files that are not the demo's are never replaced"}},
             .example = "demo -o demo-world",
             .run = writeDemo}};
}

} // namespace ps::app
