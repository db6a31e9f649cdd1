#include "core/audit/reports/Baseline.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Location.h"
#include "tests/fuzz/Target.h"
#include "tests/support/Scripted.h"

namespace ps::fuzz {
namespace {

std::vector<Bytes> textSeeds() {
    std::vector<std::string> texts{
        "Your location is: 0x8C0401AD [12.3 -30.4 0.005] 1 0 0 0",
        "@teleloc a9b40022 100, 30, 20",
        "0x8C0401AD [1 2 3] heading 90 pitch -10",
        "42.1n 33.6e",
        "8c04",
        "(1, 2, 0x8C0401AD, 12, -30, 0, 1, 0, 0, 0) /* Destination */",
        "\xEF\xBB\xBFteleport 42.1N, 33.6E\r\nwait # there\r\nmove 90 4 30 2\r\nexpect cell 0xA9B40022",
        "pause at stage placed\nbreak message UpdatePosition\nfault loss 10\ndistance 1 4\nreload 8c04\nstep back",
        audit::baselineText({audit::Finding()})};
    for (const client::CommandHelp& command : control::Console::commands()) {
        texts.push_back(fmt::format("{} {}\nwhere", command.name, command.arguments));
    }
    std::vector<Bytes> seeds{{0xFF, 0xFE, 'd', 0, 'i', 0, 'e', 0}};
    for (const std::string& text : texts) {
        seeds.emplace_back(text.begin(), text.end());
    }
    return seeds;
}

/// A script is read whole before it starts, and in a paused session it never does.
void checkScript(ByteView script) {
    static test::Scripted idle;
    idle.session.pause();
    idle.console.runScript(textLines(script));
    idle.console.cancel();
}

/// As a location, as a script and as a baseline.
bool runText(ByteView input) {
    const auto accepts = [](const auto& read) {
        try {
            read();
        } catch (const Error&) {
            return false;
        }
        return true;
    };
    const std::string text(input.begin(), input.end());
    Location location;
    const bool place = accepts([&] { location = parseLocation(text); });
    if (place) {
        require(isFinite(location.position.frame), "a location is finite");
        require(parseLocation(toString(location)).kind == location.kind, "a location's text is read back");
        mapCoordinates(location.position);
    }
    audit::AuditResult audited;
    const bool baseline = accepts([&] { audit::applyBaseline(audited, input); });
    const bool script = accepts([&] { checkScript(input); });
    return place || baseline || script;
}

} // namespace

Target textTarget() {
    return {"text", textSeeds, runText};
}

} // namespace ps::fuzz
