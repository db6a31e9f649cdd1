#include "core/base/Format.h"
#include "core/net/messages/Rooms.h"
#include "core/server/features/Allegiances.h"
#include "core/server/features/Sheet.h"
#include "core/server/traits/CreatureTraits.h"

#include <algorithm>

namespace ps::server {
namespace {

constexpr std::uint32_t allegianceRoomType = 1;
constexpr std::array publicRoomNames{"General", "Trade", "LFG", "Roleplay"}; ///< In the order of numbers and options.

struct RepliesGiven {
    std::size_t count = 0;
};

/// Passes a person's words to some audience.
using LineSender = std::function<void(ServerState&, const WorldObject& speaker, const std::string& text)>;

/// A moment later, from the one of the townsfolk among them who has said least.
void awaitReply(ServerState& server, std::span<const ObjectId> listeners, const LineSender& send) {
    constexpr int ticksToThink = 40;
    WorldObject* chosen = nullptr;
    for (const ObjectId id : listeners) {
        WorldObject* const listener = server.findObject(id);
        const Sociable* const sociable = listener != nullptr ? listener->trait<Sociable>() : nullptr;
        if (sociable != nullptr && !sociable->replies.empty() &&
            (chosen == nullptr ||
             listener->state.get<RepliesGiven>().count < chosen->state.get<RepliesGiven>().count)) {
            chosen = listener;
        }
    }
    if (chosen != nullptr) {
        const std::vector<std::string>& replies = chosen->trait<Sociable>()->replies;
        const std::string text = replies[chosen->state.get<RepliesGiven>().count++ % replies.size()];
        server.after(ticksToThink, *chosen,
                     [send, text](ServerState& later, WorldObject& speaker) { send(later, speaker, text); });
    }
}

void sendOnChannel(ServerState& server, const WorldObject& speaker, std::span<const ObjectId> listeners,
                   std::uint32_t channel, const std::string& text) {
    const net::ChatType type =
        channel == net::channel::fellowship ? net::ChatType::Fellowship : net::ChatType::Allegiance;
    sendIfPlaying(server, speaker.id(), net::HearChannel{channel, "", text});
    for (const ObjectId id : listeners) {
        Player* const listener = server.findPlayer(id);
        if (listener != nullptr && id != speaker.id() && !hasSquelched(listener->character, speaker.id(), type)) {
            server.send(*listener, net::HearChannel{channel, speaker.name(), text});
        }
    }
}

/// Empty, and the player is told why, if the channel is closed to them.
std::vector<ObjectId> channelAudience(ServerState& server, const Player& player, std::uint32_t channel) {
    if (channel == net::channel::fellowship) {
        std::vector<ObjectId> fellows = fellowsOf(server, player.id());
        if (fellows.empty()) {
            notifyByCode(server, player.id(), people_code::noFellowship);
        }
        return fellows;
    }
    const bool broadcast = channel == net::channel::allegianceBroadcast;
    if (allegianceRunBy(server, player, broadcast ? Authority::Speaker : Authority::Member) == nullptr) {
        return {};
    }
    const ObjectId patron = patronOf(server, player.id());
    std::vector<ObjectId> audience;
    if (broadcast) {
        audience = branchOf(server, monarchOf(server, player.id()));
    } else if (channel == net::channel::vassals) {
        audience = vassalsOf(server, player.id());
    } else if (channel == net::channel::monarch && patron) {
        audience = {monarchOf(server, player.id())};
    } else if (channel == net::channel::patron && patron) {
        audience = {patron};
    } else if (channel == net::channel::coVassals && patron) {
        audience = vassalsOf(server, patron);
        audience.push_back(patron);
    }
    if (audience.empty()) {
        notifyByCode(server, player.id(), people_code::channelClosed);
    }
    return audience;
}

void passOnChannel(ServerState& server, Player& player, const net::TalkOnChannel& talk) {
    const std::vector<ObjectId> audience = channelAudience(server, player, talk.channel);
    if (audience.empty()) {
        return;
    }
    sendOnChannel(server, player.character, audience, talk.channel, talk.text);
    // Townsfolk are never vassals, so in an allegiance they answer from above.
    const bool amongFellows = talk.channel == net::channel::fellowship;
    awaitReply(
        server, audience,
        [amongFellows, asker = player.id()](ServerState& later, const WorldObject& speaker, const std::string& text) {
            sendOnChannel(later, speaker, amongFellows ? fellowsOf(later, speaker.id()) : std::vector{asker},
                          amongFellows ? net::channel::fellowship : net::channel::vassals, text);
        });
}

/// Which of the public rooms, if it is one.
std::optional<std::uint32_t> publicRoomIndex(std::uint32_t room) {
    const std::uint32_t index = room - net::Rooms().general;
    return index < publicRoomNames.size() ? std::optional(index) : std::nullopt;
}

/// An allegiance's room has its monarch's id.
bool isInAllegianceRoom(ServerState& server, ObjectId person, std::uint32_t room) {
    const ObjectId monarch = monarchOf(server, person);
    return monarch && monarch.value == room && !allegianceRecord(server, monarch).silenced.contains(person);
}

void sendInRoom(ServerState& server, const WorldObject& speaker, std::uint32_t room, const std::string& text) {
    const std::optional<std::uint32_t> index = publicRoomIndex(room);
    const net::RoomNews news{.line = net::RoomLine{.room = room,
                                                   .senderName = speaker.name(),
                                                   .text = text,
                                                   .sender = speaker.id(),
                                                   .chatType = index ? room : allegianceRoomType}};
    for (auto& [id, listener] : server.players) {
        const bool listens = index ? hasOption(listener.character, social_option::generalChat + *index)
                                   : hasOption(listener.character, social_option::allegianceChat) &&
                                         isInAllegianceRoom(server, id, room);
        if (listens &&
            !hasSquelched(listener.character, speaker.id(), index ? net::ChatType::All : net::ChatType::Allegiance)) {
            server.send(listener, news);
        }
    }
}

void passInRoom(ServerState& server, Player& player, const net::SayInRoom& speech) {
    const std::uint32_t room = speech.line.room;
    const bool isPublic = publicRoomIndex(room).has_value();
    if (!isPublic && !isInAllegianceRoom(server, player.id(), room)) {
        notifyByCode(server, player.id(), people_code::channelClosed);
        return;
    }
    sendInRoom(server, player.character, room, speech.line.text);
    server.send(player, net::RoomNews{.header = {.kind = 5}, .request = speech.request});
    const std::array monarch{ObjectId(room)};
    awaitReply(server, isPublic ? server.population().townsfolk() : std::span<const ObjectId>(monarch),
               [room](ServerState& later, const WorldObject& speaker, const std::string& text) {
                   sendInRoom(later, speaker, room, text);
               });
}

void tellTownsfolk(ServerState& server, Player& player, const net::Tell& tell) {
    const WorldObject* const person = personNamed(server, tell.targetName);
    if (person == nullptr || person->trait<Sociable>() == nullptr) {
        return;
    }
    server.send(player, net::SystemChat{fmt::format("You tell {}, \"{}\"", person->name(), tell.text),
                                        net::ChatType::OutgoingTell});
    awaitReply(server, std::array{person->id()},
               [asker = player.id()](ServerState& later, const WorldObject& speaker, const std::string& text) {
                   sendIfPlaying(later, asker, net::HearTell{text, speaker.name(), speaker.id(), asker});
               });
}

void announceRoomChange(ServerState& server, Player& player, std::uint32_t option) {
    const std::uint32_t index = option - social_option::generalChat;
    const bool ofAllegiance = option == social_option::allegianceChat && monarchOf(server, player.id());
    if (index < publicRoomNames.size() || ofAllegiance) {
        notifyByCode(server, player.id(),
                     hasOption(player.character, option) ? people_code::joinedRoom : people_code::leftRoom,
                     ofAllegiance ? "Allegiance" : publicRoomNames.at(index));
    }
}

} // namespace

void addChannels(Features& features) {
    features.onMessage<net::TalkOnChannel>(passOnChannel);
    features.onMessage<net::SayInRoom>(passInRoom);
    features.onMessage<net::Tell>(tellTownsfolk);
    features.optionChanged.emplace_back(announceRoomChange);
}

} // namespace ps::server
