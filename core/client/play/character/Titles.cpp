#include "core/client/play/character/Titles.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/Answers.h"
#include "core/client/Features.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Language.h"
#include "core/dat/records/Mappers.h"
#include "core/net/messages/Growth.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::client {
namespace {

void onTitles(Step& step, const net::Titles& told) {
    step.state.edit<CharacterTitles>() = {told.shown, told.titles};
}

void onTitleGained(Step& step, const net::TitleGained& gain) {
    constexpr std::size_t most = 4096; // the game has under 900
    CharacterTitles& titles = step.state.edit<CharacterTitles>();
    if (std::ranges::count(titles.earned, gain.title) == 0 && titles.earned.size() < most) {
        titles.earned.push_back(gain.title);
    }
    titles.shown = gain.shown ? gain.title : titles.shown;
}

Outcome showTitle(Step& step, const command::ShowTitle& choice) {
    const CharacterTitles& titles = step.state.slice<CharacterTitles>();
    if (std::ranges::count(titles.earned, choice.title) == 0) {
        return Outcome::refused("You have not earned that title.");
    }
    step.send(net::ChooseTitle{choice.title});
    const auto shown = [choice](Step& later) {
        return later.state.slice<CharacterTitles>().shown == choice.title ? std::optional(Outcome::done())
                                                                          : std::nullopt;
    };
    return pendingUnlessIgnored(step, "the server to change the title", shown, "The server did not change the title.",
                                10);
}

CommandMaker readTitle(const Arguments& arguments) {
    arguments.expectCount(1);
    return [wanted = qstr(arguments.from(0)).remove('"')](const ClientState& state, const world::Assets& assets) {
        const auto names = assets.shared<TitleNames>();
        std::vector<std::string> earned;
        for (const std::uint32_t title : state.slice<CharacterTitles>().earned) {
            earned.push_back((*names)[title]);
            if (wanted == QString::number(title) || wanted.compare(qstr(earned.back()), Qt::CaseInsensitive) == 0) {
                return command::ShowTitle{title};
            }
        }
        throw Error("the character has no title '{}'. It has {}", wanted,
                    earned.empty() ? "none" : fmt::to_string(fmt::join(earned, ", ")));
    };
}

} // namespace

std::string describe(const CharacterTitles& titles) {
    return fmt::format("title {} of {}\n", titles.shown, fmt::join(titles.earned, " "));
}

TitleNames::TitleNames(const world::Assets& assets) {
    constexpr DataId keysId{0x22000041};
    constexpr DataId textsId{0x2300000E};
    try {
        const auto keys = assets.data().find<dat::EnumMapper>(keysId).value_or(dat::EnumMapper());
        const auto texts = assets.data().find<dat::StringTable>(textsId).value_or(dat::StringTable());
        for (const auto& [title, key] : keys.names.items) {
            const dat::TableString* const text = texts.findNamed(key);
            m_names[title] = text != nullptr && !text->texts.empty()
                                 ? text->texts.front()
                                 : qstr(key).remove("ID_CharacterTitle_").replace('_', ' ').toStdString();
        }
    } catch (const Error&) {
        m_names.clear(); // numbers will do
    }
}

std::string TitleNames::operator[](std::uint32_t title) const {
    const auto found = m_names.find(title);
    return found != m_names.end() ? found->second : fmt::format("Title {}", title);
}

void addTitles(Features& features) {
    features.onMessage(onTitles, onTitleGained);
    features.onCommand(showTitle);
    features.words.push_back({{"title", "TITLE", "Show one of the character's titles, by name or number"}, readTitle});
}

} // namespace ps::client
