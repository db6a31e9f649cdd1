#include "core/control/CommandText.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/Features.h"
#include "core/client/login/LoginCommands.h"
#include "core/client/motion/MotionCommands.h"
#include "core/client/play/character/CharacterTables.h"
#include "core/client/play/character/Growth.h"
#include "core/client/play/character/Options.h"
#include "core/client/play/character/Titles.h"
#include "core/client/play/chat/Chat.h"
#include "core/client/play/combat/Combat.h"
#include "core/client/play/magic/Magic.h"
#include "core/client/play/people/People.h"
#include "core/client/play/trade/Trade.h"
#include "core/client/play/vendors/Shop.h"
#include "core/client/travel/Recalls.h"
#include "core/client/travel/SeededFaults.h"
#include "core/client/travel/TravelCommands.h"
#include "core/control/ItemCommandText.h"
#include "core/net/Passwords.h"

#include <algorithm>

namespace ps::control {
namespace {

namespace command = client::command;

bool couldHoldPassword(const std::string& text) {
    const std::string longer = text + " x"; // what is starred out already counts too
    return net::typedWithoutPassword(longer) != longer;
}

/// Its name if that can mean nothing else, since an id may differ from one run to the next.
std::string objectText(ObjectId id, const client::ClientState& state) {
    const client::Object* const object = state.object(id);
    const QString name = object != nullptr ? qstr(object->name()) : QString();
    if (name.isEmpty() || name != name.simplified() || name.contains('#') || couldHoldPassword(name.toStdString())) {
        return toString(id);
    }
    const auto namesakes = std::ranges::count_if(state.objects, [&name](const auto& other) {
        return name.compare(qstr(other.second.name()), Qt::CaseInsensitive) == 0;
    });
    return namesakes == 1 ? name.toStdString() : fmt::format("{}  # {}", id, name);
}

std::string keysText(const client::Controls& keys) {
    const auto axis = [](int key, const char* positive, const char* negative) {
        return key == 0 ? "" : key > 0 ? positive : negative;
    };
    return fmt::format("keys{}{}{}{}{}", keys.idle() ? " none" : "", axis(keys.forward, " forward", " back"),
                       axis(keys.sidestep, " right", " left"), axis(keys.turn, " turn-right", " turn-left"),
                       keys.gait == physics::Gait::Walk ? " walk" : "");
}

std::string motionText(const client::Command& given) {
    if (const auto* const steer = given.as<command::Steer>()) {
        return keysText(steer->controls);
    }
    if (const auto* const face = given.as<command::Face>()) {
        return fmt::format("face {}", face->heading);
    }
    if (const auto* const key = given.as<command::JumpKey>()) {
        return key->down ? "jump charge" : "jump release";
    }
    if (const auto* const move = given.as<command::Move>()) {
        const client::Leg& leg = move->leg;
        return fmt::format("move {} {} {}{}", leg.heading, leg.speed, leg.ticks,
                           leg.jump ? fmt::format(" {}", *leg.jump) : "");
    }
    return {};
}

std::string travelText(const client::Command& given) {
    if (const auto* const teleport = given.as<command::TeleportTo>()) {
        return fmt::format("teleport {}", teleport->position);
    }
    if (const auto* const place = given.as<command::Place>()) {
        return fmt::format("place {}", place->position);
    }
    if (const auto* const reload = given.as<command::Reload>()) {
        return fmt::format("reload {}", reload->landblock);
    }
    if (const auto* const view = given.as<command::SetViewDistance>()) {
        return fmt::format("distance {} {}", view->distance.nearRadius, view->distance.farRadius);
    }
    if (given.as<command::Die>() != nullptr) {
        return "die";
    }
    if (given.as<command::Recall>() != nullptr) {
        return "recall";
    }
    if (const auto* const recall = given.as<command::RecallTo>()) {
        return fmt::format("recall {}", recall->recallKind().word);
    }
    return given.as<command::LogOff>() != nullptr ? "logoff" : "";
}

std::string activityText(const client::Command& given, const client::ClientState& state) {
    for (const client::Verb& verb : client::allFeatures().verbs) {
        if (&verb.command({}).kind() == &given.kind()) {
            Bytes bytes;
            Archive io = Archive::writingTo(bytes);
            given.write(io);
            return fmt::format("{} {}", verb.word, objectText(decodeLayout<command::OnObject>(bytes).object, state));
        }
    }
    if (const auto* const select = given.as<command::Select>()) {
        return "select " + objectText(select->object, state);
    }
    return given.as<command::ToggleCombat>() != nullptr ? "combat" : "";
}

std::string characterRequestText(const client::Command& given, const client::ClientState& state) {
    const client::CharacterTables& rules = state.slice<client::Character>().rules();
    if (const auto* const raise = given.as<command::Raise>()) {
        return fmt::format("raise \"{}\" {}", qstr(rules.nameOf(raise->trait)).simplified(), raise->ranks);
    }
    if (const auto* const train = given.as<command::Train>()) {
        return fmt::format("train {}", qstr(rules.nameOf(client::Trait::skill(train->skill))).simplified());
    }
    if (const auto* const choice = given.as<command::ShowTitle>()) {
        return fmt::format("title {}", choice->title);
    }
    const auto* const change = given.as<command::SetOption>();
    return change != nullptr ? fmt::format("option {} {}", change->option, change->on ? "on" : "off") : "";
}

/// Spells go by their numbers, which are the same in every run.
std::string magicOrAimText(const client::Command& given, const client::ClientState& state) {
    if (const auto* const cast = given.as<command::Cast>()) {
        return fmt::format("cast {}{}", cast->spell, cast->target ? " on " + objectText(cast->target, state) : "");
    }
    if (const auto* const forgetting = given.as<command::Forget>()) {
        return fmt::format("forget {}", forgetting->spell);
    }
    if (const auto* const put = given.as<command::PutOnBar>()) {
        return fmt::format("spellbar {} add {} at {}", put->bar + 1, put->spell, put->place + 1);
    }
    if (const auto* const taken = given.as<command::TakeOffBar>()) {
        return fmt::format("spellbar {} remove {}", taken->bar + 1, taken->spell);
    }
    if (const auto* const change = given.as<command::SetAim>()) {
        return fmt::format("aim {} {}", client::heightName(change->aim.height), change->aim.power);
    }
    return given.as<command::Cease>() != nullptr ? "cease" : "";
}

CommandText speechText(const command::Say& speech) {
    const std::string text = qstr(speech.text).simplified().toStdString();
    if (text.empty()) {
        return {.omission = "What was said is not in the recording."};
    }
    if (couldHoldPassword(text)) {
        return {.omission = "A line of chat that had a password is left out."};
    }
    return {{"say " + text}};
}

CommandText seededFaultsText(const command::SeedFaults& faults) {
    CommandText text{{"fault clear"}};
    if (faults.landblockFromXyz) {
        text.lines.emplace_back("fault landblock-from-xyz");
    }
    if (faults.sharedBuildList) {
        text.lines.emplace_back("fault shared-build-list");
    }
    return text;
}

} // namespace

CommandText commandText(const client::Command& given, const client::ClientState& state) {
    if (std::string line = magicOrAimText(given, state); !line.empty()) {
        return {{std::move(line)}};
    }
    if (std::string line = itemCommandText(given, state); !line.empty()) {
        return {{std::move(line)}};
    }
    if (const auto* const speech = given.as<command::Say>()) {
        return speechText(*speech);
    }
    if (const auto* const faults = given.as<command::SeedFaults>()) {
        return seededFaultsText(*faults);
    }
    if (std::string line = characterRequestText(given, state); !line.empty()) {
        return {{std::move(line)}};
    }
    if (std::string line = client::peopleLine(given, state); !line.empty()) {
        return {{qstr(line).simplified().toStdString()}};
    }
    const auto* const select = given.as<command::Select>();
    if (given.as<command::Begin>() != nullptr || (select != nullptr && !select->object)) {
        return {};
    }
    if (std::optional<std::vector<std::string>> lines = shopCommandText(given, state)) {
        return {std::move(*lines)};
    }
    if (const auto* const inTrade = given.as<command::TradeMove>()) {
        return {{inTrade->describe()}};
    }
    for (const std::string& line : {motionText(given), travelText(given), activityText(given, state)}) {
        if (!line.empty()) {
            return {{line}};
        }
    }
    return {.omission = fmt::format("The console has no word for {}, which is left out.", given.kind().tag)};
}

} // namespace ps::control
