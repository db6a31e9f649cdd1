#include "core/client/play/chat/Channels.h"

#include "core/base/Contract.h"
#include "core/base/QtText.h"
#include "core/client/Features.h"
#include "core/client/play/people/Allegiance.h"
#include "core/client/play/people/Squelches.h"

#include <algorithm>

namespace ps::client {
namespace {

constexpr std::uint32_t allegianceRoomType = 1;
constexpr std::uint32_t societyRoomType = 6;

struct ChannelKind {
    std::uint32_t channel;
    net::ChatType type;
    std::string_view name;
    std::string_view commands;
    std::string_view speaker = {}; ///< What the speaker is to a listener, where that is not what the name says.
};

constexpr ChannelKind channelKinds[] = {
    {net::channel::fellowship, net::ChatType::Fellowship, "Fellowship", "f fellow fellows fellowship g group party"},
    {net::channel::vassals, net::ChatType::Allegiance, "Vassals", "v vassal vassals", "Patron"},
    {net::channel::patron, net::ChatType::Allegiance, "Patron", "p patron", "Vassal"},
    {net::channel::monarch, net::ChatType::Allegiance, "Monarch", "m monarch", "Follower"},
    {net::channel::coVassals, net::ChatType::Allegiance, "Co-Vassals", "c covassal covassals co-vassals"},
    {net::channel::allegianceBroadcast, net::ChatType::Allegiance, "Allegiance Broadcast", "ab"},
    {0x0001, net::ChatType::Channel, "Abuse", ""},
    {0x0002, net::ChatType::Channel, "Admin", ""},
    {0x0004, net::ChatType::Channel, "Audit", ""},
    {0x0008, net::ChatType::Channel, "Advocate", ""},
    {0x0010, net::ChatType::Channel, "Advocate 2", ""},
    {0x0020, net::ChatType::Channel, "Advocate 3", ""},
    {0x0200, net::ChatType::Channel, "Sentinel", ""},
    {0x0400, net::ChatType::Channel, "Help", ""},
};

/// Null if there is none.
template <class Kind>
const Kind* kindCommandedBy(std::span<const Kind> kinds, const QString& word) {
    const auto found = std::ranges::find_if(kinds, [&](const Kind& kind) { return isAmongWords(word, kind.commands); });
    return found == kinds.end() ? nullptr : &*found;
}

void hearOnChannel(Step& step, net::ChatType type, std::string_view channel, bool own, const std::string& sender,
                   const std::string& text) {
    step.hear(type, fmt::format("[{}] {}, \"{}\"", channel, own ? "You say" : sender + " says", text), sender);
}

void onChannelLine(Step& step, const net::HearChannel& speech) {
    if (speech.channel == net::channel::fellowshipNews) {
        step.hear(net::ChatType::Fellowship, speech.text);
        return;
    }
    const ChannelKind* const kind = std::ranges::find(channelKinds, speech.channel, &ChannelKind::channel);
    const bool own = speech.senderName.empty();
    if (kind == std::end(channelKinds)) {
        hearOnChannel(step, net::ChatType::Channel, "Channel", own, speech.senderName, speech.text);
    } else {
        hearOnChannel(step, kind->type, own || kind->speaker.empty() ? kind->name : kind->speaker, own,
                      speech.senderName, speech.text);
    }
}

/// By the line's own type, since a capture may lack the message that numbers the rooms.
std::string_view roomNameOf(const net::RoomLine& line) {
    const bool society = line.chatType > societyRoomType && line.chatType < net::Rooms().olthoi;
    const std::span kinds = roomKinds();
    const auto kind = std::ranges::find(kinds, society ? societyRoomType : line.chatType, &RoomKind::chatType);
    return kind != kinds.end() ? kind->name : "Room";
}

void onRoomNews(Step& step, const net::RoomNews& news) {
    if (!news.line) {
        return;
    }
    const net::RoomLine& line = *news.line;
    const net::ChatType type = line.chatType == allegianceRoomType ? net::ChatType::Allegiance : net::ChatType::Channel;
    const bool own = line.sender == step.state.player.id;
    if (own || !step.state.slice<Squelches>().hides(line.sender, type)) {
        hearOnChannel(step, type, roomNameOf(line), own, line.senderName, line.text);
    }
}

void onRooms(Step& step, const net::Rooms& rooms) {
    step.state.edit<ChatRooms>().numbers = rooms;
}

/// Gives up after a moment, since not every server repeats a line to its speaker.
Outcome untilChannelEcho(Step& step, Outcome::Watch echo) {
    return Outcome::pending("the server to repeat what was said", orUnconfirmed(step, std::move(echo)));
}

Outcome sayOnChannel(Step& step, std::uint32_t channel, const std::string& text) {
    step.send(net::TalkOnChannel{channel, text});
    return untilChannelEcho(step, [channel](Step& later) {
        const auto* const echo = later.received<net::HearChannel>();
        const Object* const self = later.avatar();
        const bool ours = echo != nullptr && echo->channel == channel &&
                          (echo->senderName.empty() || (self != nullptr && echo->senderName == self->name()));
        return ours && later.claim() ? std::optional(Outcome::done()) : claimRefusal(later);
    });
}

Outcome sayInRoom(Step& step, const RoomKind& kind, const std::string& text) {
    std::uint32_t room = step.state.slice<ChatRooms>().numbers.*kind.number;
    if (room == 0 && kind.chatType == allegianceRoomType) {
        room = step.state.slice<Allegiance>().profile.chatRoom;
    }
    if (room == 0) {
        return Outcome::refused(fmt::format("You belong to no {}.", qstr(kind.name).toLower()));
    }
    if (kind.option && !step.state.slice<CharacterOptions>().isOn(*kind.option)) {
        return Outcome::refused(fmt::format("Join that channel first: @join {}", qstr(kind.name).toLower()));
    }
    const std::uint32_t context = ++step.state.edit<ChatRooms>().linesSent;
    step.send(net::SayInRoom{
        .request = {.context = context},
        .line = {.room = room, .text = text, .sender = step.state.player.id, .chatType = kind.chatType}});
    return untilChannelEcho(step, [context](Step& later) -> std::optional<Outcome> {
        const auto* const news = later.received<net::RoomNews>();
        if (news == nullptr || news->line || news->request.context != context) {
            return claimRefusal(later);
        }
        return news->result == 0
                   ? Outcome::done()
                   : Outcome::refused(fmt::format("The server refused the line, with code 0x{:X}.", news->result));
    });
}

} // namespace

std::string describe(const ChatRooms& rooms) {
    return fmt::format("rooms of allegiance {} and society {}, {} lines sent", rooms.numbers.allegiance,
                       rooms.numbers.society, rooms.linesSent);
}

std::span<const RoomKind> roomKinds() {
    using net::Rooms;
    static constexpr RoomKind kinds[] = {
        {"General", "cg general", &Rooms::general, 2, CharacterOption::GeneralChat},
        {"Trade", "ct trade", &Rooms::trade, 3, CharacterOption::TradeChat},
        {"LFG", "clfg lfg", &Rooms::lookingForGroup, 4, CharacterOption::LfgChat},
        {"Roleplay", "crp roleplay", &Rooms::roleplay, 5, CharacterOption::RoleplayChat},
        {"Allegiance", "a guild gu", &Rooms::allegiance, allegianceRoomType, CharacterOption::AllegianceChat},
        {"Society", "soc society", &Rooms::society, societyRoomType, CharacterOption::SocietyChat},
        {"Olthoi", "o olthoi", &Rooms::olthoi, 10, std::nullopt}};
    return kinds;
}

bool isAmongWords(const QString& word, std::string_view words) {
    return qstr(words).split(' ', Qt::SkipEmptyParts).contains(word);
}

bool isRoomCommand(const QString& word) {
    return kindCommandedBy(roomKinds(), word) != nullptr;
}

bool isChannelCommand(const QString& word) {
    return isRoomCommand(word) || kindCommandedBy<ChannelKind>(channelKinds, word) != nullptr;
}

Outcome speakOnChannel(Step& step, const QString& word, const QString& text) {
    if (text.isEmpty()) {
        return Outcome::refused(fmt::format("Write what to say after @{}.", word));
    }
    const RoomKind* const room = kindCommandedBy(roomKinds(), word);
    const ChannelKind* const channel = kindCommandedBy<ChannelKind>(channelKinds, word);
    contract(room != nullptr || channel != nullptr, "that is no channel's command");
    return room != nullptr ? sayInRoom(step, *room, text.toStdString())
                           : sayOnChannel(step, channel->channel, text.toStdString());
}

Outcome typeJoinCommand(Step& step, const QString& room, bool join) {
    for (const RoomKind& kind : roomKinds()) {
        if (kind.option && (isSameName(kind.name, room.toStdString()) || isAmongWords(room.toLower(), kind.commands))) {
            setCharacterOption(step, *kind.option, join);
            return untilReadOrQuiet(step);
        }
    }
    return Outcome::refused("Name one of the channels: general, trade, lfg, roleplay, allegiance or society.");
}

void addChannels(Features& features) {
    features.onMessage(onChannelLine, onRoomNews, onRooms);
}

} // namespace ps::client
