#include "core/base/QtText.h"
#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Rooms.h"

namespace ps::net {
namespace {

constexpr std::uint32_t roomLineKind = 1;
constexpr std::size_t bytesAfterRoomText = 16;

void removeSaidInRoom(SayInRoom& speech) {
    removeText(speech.line.text);
}

void removeHeardInRoom(RoomNews& news) {
    if (news.line) {
        removeText(news.line->text);
    }
}

/// One byte up to 0x7F, and else two: the high one first, with its top bit set.
std::size_t wideLength(Archive& io, std::size_t length, bool cut) {
    if (length > 0x7FFF) {
        io.fail("a text is too long");
    }
    const bool isLong = length > 0x7F;
    auto first = static_cast<std::uint8_t>(isLong ? 0x80 | (cut ? 0 : length >> 8) : length);
    io.raw(first);
    return first < 0x80 ? first : static_cast<std::size_t>(first & 0x7F) << 8 | io.count<std::uint8_t>(length & 0xFF);
}

/// UTF-16. With `lengthCut` it is the line's text, whose true length the message's end gives.
void wideTextField(Archive& io, std::string_view name, std::string& text, bool* lengthCut = nullptr) {
    const auto transfer = [&] {
        std::u16string wide = qstr(text).toStdU16String();
        std::size_t length = wideLength(io, wide.size(), lengthCut != nullptr && *lengthCut);
        if (io.reading()) {
            const std::size_t left = io.rest().size();
            const std::size_t fits = (left - std::min(left, bytesAfterRoomText)) / 2;
            if (lengthCut != nullptr && fits > 0xFF && length == (fits & 0xFF)) {
                *lengthCut = true;
                length = fits;
            }
            wide.resize(length);
        }
        io.raw(wide.data(), wide.size() * 2);
        text = QString::fromStdU16String(wide).toStdString();
    };
    io.custom(name, transfer, [&] { return text; });
}

/// The number of bytes that follow, too large by `excess`.
void roomSizeField(Archive& io, std::size_t following, std::int64_t& excess) {
    auto size = static_cast<std::uint32_t>(static_cast<std::int64_t>(following) + excess);
    io.raw(size);
    if (io.reading()) {
        excess = size - std::ssize(io.rest());
    }
}

template <class Contents>
void roomMessage(Archive& io, RoomHeader& header, const Contents& contents) {
    constexpr std::size_t headerBytes = 32;
    Bytes measured;
    if (!io.reading()) {
        Archive measuring = Archive::writingTo(measured);
        contents(measuring);
    }
    roomSizeField(io, headerBytes + measured.size(), header.outerExcess);
    io.field("blob_type", header.kind);
    io.field("dispatch_type", header.dispatch);
    io.field("target_type", header.targetType);
    io.hex("target_id", header.targetId);
    io.field("transport_type", header.transportType);
    io.hex("transport_id", header.transportId);
    io.field("cookie", header.cookie);
    roomSizeField(io, measured.size(), header.innerExcess);
    contents(io);
}

void roomRequestFields(Archive& io, RoomRequest& request) {
    io.field("context", request.context);
    io.field("response_id", request.response);
    io.field("method_id", request.method);
}

void roomLineFields(Archive& io, RoomLine& line, Direction direction) {
    io.hex("room", line.room);
    if (direction == Direction::ToClient) {
        wideTextField(io, "sender_name", line.senderName);
    }
    wideTextField(io, "text", line.text, &line.lengthCut);
    io.field("extra_size", line.extraSize);
    io.field("sender", line.sender);
    io.field("result", line.result);
    io.field("chat_type", line.chatType);
}

} // namespace

void layout(Archive& io, SayInRoom& speech) {
    roomMessage(io, speech.header, [&](Archive& inner) {
        roomRequestFields(inner, speech.request);
        roomLineFields(inner, speech.line, Direction::ToServer);
    });
}

void layout(Archive& io, RoomNews& news) {
    roomMessage(io, news.header, [&](Archive& inner) {
        if (news.header.kind == roomLineKind) {
            roomLineFields(inner, news.line ? *news.line : news.line.emplace(), Direction::ToClient);
        } else {
            roomRequestFields(inner, news.request);
            inner.field("result", news.result);
        }
    });
}

void layout(Archive& io, JoinChannel& body) {
    io.hex("channel", body.channel);
}

void layout(Archive& io, LeaveChannel& body) {
    io.hex("channel", body.channel);
}

void layout(Archive& io, ListChannelMembers& body) {
    io.hex("channel", body.channel);
}

void layout(Archive& io, Rooms& body) {
    io.hex("allegiance", body.allegiance);
    io.hex("general", body.general);
    io.hex("trade", body.trade);
    io.hex("lfg", body.lookingForGroup);
    io.hex("roleplay", body.roleplay);
    io.hex("olthoi", body.olthoi);
    io.hex("society", body.society);
    io.hex("celestial_hand", body.celestialHand);
    io.hex("eldrytch_web", body.eldrytchWeb);
    io.hex("radiant_blood", body.radiantBlood);
}

void layout(Archive& io, ChannelMembers& body) {
    textsField(io, "names", body.names);
}

void layout(Archive& io, Channels& body) {
    // ACE sends an ordinary player not even a count.
    if (io.reading() ? !io.rest().empty() : !body.channels.empty()) {
        textsField(io, "channels", body.channels);
    }
}

MessageKinds roomKinds() {
    return {
        toServer<SayInRoom>(0xF7DE, removeSaidInRoom, Queue::Login),
        gameAction<JoinChannel>(0x0145, nothingPrivate),
        gameAction<LeaveChannel>(0x0146, nothingPrivate),
        gameAction<ListChannelMembers>(0x0148, nothingPrivate),
        gameAction<ListChannels>(0x0149, nothingPrivate),
        toClient<RoomNews>(0xF7DE, removeHeardInRoom, Queue::Login),
        gameEvent<Rooms>(0x0295, nothingPrivate),
        gameEvent<ChannelMembers>(0x0148, nothingPrivate),
        gameEvent<Channels>(0x0149, nothingPrivate),
    };
}

} // namespace ps::net
