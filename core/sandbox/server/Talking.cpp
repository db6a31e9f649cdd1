#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/sandbox/server/Customs.h"
#include "core/world/Places.h"

namespace ps::sandbox {
namespace {

/// The refusals begin with ACE's words.
void obeyAtCommand(Commons& commons, Visitor& visitor, const QString& line) {
    const QString word = line.section(' ', 0, 0).toLower();
    if (word != "teleloc") {
        commons.tell(visitor,
                     net::SystemChat{fmt::format("Unknown command: {}. The local server knows only @teleloc.", word),
                                     net::ChatType::Help});
        return;
    }
    try {
        const Location location = parseLocation(line.section(' ', 1).toStdString());
        const bool exact = location.kind == Location::Kind::Exact;
        teleport(commons, visitor, exact ? location.position : world::resolveLocation(commons.assets(), location));
    } catch (const Error& error) {
        commons.tell(visitor, net::SystemChat{fmt::format("Invalid arguments for @teleloc: {}", error.what())});
    }
}

void passTell(Commons& commons, Visitor& visitor, const net::Tell& tell) {
    for (auto& [id, listener] : commons.visitors) {
        if (qstr(listener.self.name()).compare(qstr(tell.targetName), Qt::CaseInsensitive) == 0) {
            if (&listener != &visitor) {
                commons.tell(visitor,
                             net::SystemChat{fmt::format("You tell {}, \"{}\"", listener.self.name(), tell.text),
                                             net::ChatType::OutgoingTell});
            }
            commons.tell(listener, net::HearTell{tell.text, visitor.self.name(), visitor.self.id(), id});
            return;
        }
    }
    commons.tell(visitor, net::SystemChat{"That person is not available now."});
}

} // namespace

void talkingRequest(Commons& commons, Visitor& visitor, const net::Message& message) {
    const Thing& self = visitor.self;
    if (const auto* const talk = message.as<net::Talk>()) {
        if (talk->text.starts_with('@')) {
            obeyAtCommand(commons, visitor, qstr(talk->text).mid(1));
        } else {
            commons.announce(self, net::HearSpeech{talk->text, self.name(), self.id()});
        }
    } else if (const auto* const tell = message.as<net::Tell>()) {
        passTell(commons, visitor, *tell);
    } else if (const auto* const emote = message.as<net::Emote>()) {
        commons.announce(self, net::HearEmote{self.id(), self.name(), emote->text});
    } else if (const auto* const pose = message.as<net::SoulEmote>()) {
        commons.announce(self, net::HearSoulEmote{self.id(), self.name(), pose->text});
    }
}

} // namespace ps::sandbox
