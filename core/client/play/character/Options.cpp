#include "core/client/play/character/Options.h"

#include "core/base/Error.h"
#include "core/client/Answers.h"
#include "core/client/Features.h"
#include "core/client/Stored.h"
#include "core/net/messages/Growth.h"

#include <algorithm>

namespace ps::client {
namespace {

struct OptionSwitch {
    std::string_view word;
    int bit = 0;
};

/// In the order of CharacterOption.
constexpr std::array<OptionSwitch, static_cast<std::size_t>(CharacterOption::PkDeaths) + 1> optionSwitches{
    {{"repeat-attacks", 1},
     {"ignore-allegiance-requests", 2},
     {"ignore-fellowship-requests", 3},
     {"ignore-trade-requests", 17},
     {"no-weather", 16},
     {"always-day", 32},
     {"accept-gifts", 6},
     {"keep-target-in-view", 7},
     {"tooltips", 8},
     {"deceive", 9},
     {"run-by-default", 10},
     {"stay-in-chat", 11},
     {"advanced-combat", 12},
     {"auto-target", 13},
     {"vivid-target", 15},
     {"share-experience", 18},
     {"accept-loot-permits", 19},
     {"share-loot", 20},
     {"accept-fellowship-requests", 29},
     {"side-by-side-vitals", 21},
     {"radar-coordinates", 22},
     {"spell-durations", 23},
     {"no-barrier-effects", 25},
     {"drag-opens-trade", 26},
     {"allegiance-logins", 27},
     {"charge-attack", 28},
     {"ask-before-crafting", 31},
     {"allegiance-chat", 30},
     {"show-birth", 33},
     {"show-age", 37},
     {"show-chess-rank", 34},
     {"show-fishing-skill", 35},
     {"show-deaths", 36},
     {"timestamps", 38},
     {"salvage-several", 39},
     {"general-chat", 40},
     {"trade-chat", 41},
     {"lfg-chat", 42},
     {"roleplay-chat", 43},
     {"appear-offline", 44},
     {"show-title-count", 45},
     {"prefer-main-pack", 46},
     {"lead-targets", 47},
     {"fast-missiles", 48},
     {"filter-language", 49},
     {"confirm-rare-use", 50},
     {"society-chat", 51},
     {"show-helm", 52},
     {"no-fog", 53},
     {"mouse-turning", 54},
     {"show-cloak", 55},
     {"lock-interface", 56},
     {"pk-deaths", 57}}};

std::uint64_t maskOf(CharacterOption option) {
    return std::uint64_t{1} << optionSwitches.at(static_cast<std::size_t>(option)).bit;
}

std::uint64_t switchesOf(const net::PlayerOptions& options) {
    return options.switches |
           std::uint64_t{options.moreSwitches.value_or(net::PlayerOptions().moreSwitches.value_or(0))} << 32;
}

template <class Body>
void onAllOptions(Step& step, const Body& body) {
    step.state.edit<CharacterOptions>().switches = switchesOf(body.options);
}

void onCapturedOption(Step& step, const net::SetOption& change) {
    if (change.option < optionSwitches.size()) {
        step.state.edit<CharacterOptions>().set(static_cast<CharacterOption>(change.option), change.value != 0);
    }
}

Outcome changeOption(Step& step, const command::SetOption& change) {
    setCharacterOption(step, change.option, change.on);
    return Outcome::pending("the server to read the option", [receipt = askForReceipt(step)](Step& later) {
        return hasReceipt(later, receipt) ? std::optional(Outcome::done()) : std::nullopt;
    });
}

CommandMaker readOption(const Arguments& arguments) {
    if (arguments.count() != 2 || (arguments.word(1) != "on" && arguments.word(1) != "off")) {
        arguments.reject();
    }
    const std::string wanted = arguments.word(0).toStdString();
    std::vector<std::string_view> words;
    for (const OptionSwitch& each : optionSwitches) {
        if (each.word == wanted) {
            const command::SetOption change{static_cast<CharacterOption>(words.size()), arguments.word(1) == "on"};
            return [change](const ClientState&, const world::Assets&) { return change; };
        }
        words.push_back(each.word);
    }
    std::ranges::sort(words);
    throw Error("'{}' is not an option: {}", wanted, fmt::join(words, ", "));
}

} // namespace

std::string_view toString(CharacterOption option) {
    return optionSwitches.at(static_cast<std::size_t>(option)).word;
}

CharacterOptions::CharacterOptions() : switches(switchesOf({})) {}

bool CharacterOptions::isOn(CharacterOption option) const {
    return (switches & maskOf(option)) != 0;
}

void CharacterOptions::set(CharacterOption option, bool on) {
    switches = on ? switches | maskOf(option) : switches & ~maskOf(option);
}

std::string describe(const CharacterOptions& options) {
    return fmt::format("options {:016X}\n", options.switches);
}

void setCharacterOption(Step& step, CharacterOption option, bool on) {
    step.send(net::SetOption{static_cast<std::uint32_t>(option), on ? 1U : 0U});
    step.state.edit<CharacterOptions>().set(option, on);
}

void command::layout(Archive& io, SetOption& change) {
    storeEnum(io, change.option, CharacterOption::PkDeaths);
    io.fieldAs<std::uint8_t>("on", change.on);
}

void addCharacterOptions(Features& features) {
    features.onMessage(onAllOptions<net::PlayerDescription>, onAllOptions<net::SetCharacterOptions>, onCapturedOption);
    features.onCommand(changeOption);
    features.words.push_back({{"option", "NAME on|off", "Change an option that the server keeps"}, readOption});
}

} // namespace ps::client
