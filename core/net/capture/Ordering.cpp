#include "core/net/capture/Ordering.h"

#include <algorithm>
#include <map>

namespace ps::net {
namespace {

struct PlaceInOrder {
    std::size_t release = 0; ///< The index of the message whose arrival frees it.
    std::uint32_t sequence = 0;
    std::size_t index = 0;
    bool isRepeat = false;

    auto operator<=>(const PlaceInOrder&) const = default;
};

/// `stream` holds the indices of one stream's messages.
void holdBack(const std::vector<CapturedMessage>& messages, std::vector<std::size_t>& stream,
              std::vector<PlaceInOrder>& places) {
    const auto numberOf = [&](std::size_t index) { return places[index].sequence; };
    std::ranges::sort(stream, {}, [&](std::size_t index) { return std::pair(numberOf(index), index); });
    // Different messages with one number show that the count began again, and then it gives no order.
    const auto clash = [&](std::size_t a, std::size_t b) {
        return numberOf(a) == numberOf(b) && messages[a].bytes != messages[b].bytes;
    };
    if (std::ranges::adjacent_find(stream, clash) != stream.end()) {
        return;
    }
    const PlaceInOrder* last = nullptr;
    for (const std::size_t index : stream) {
        PlaceInOrder& place = places[index];
        place.isRepeat = last != nullptr && last->sequence == place.sequence;
        if (!place.isRepeat) {
            place.release = last != nullptr ? std::max(index, last->release) : index;
            last = &place;
        }
    }
}

} // namespace

void orderAsReceiverWould(std::vector<CapturedMessage>& messages, const std::set<StreamId>& disordered) {
    if (disordered.empty()) {
        return;
    }
    std::vector<PlaceInOrder> places;
    places.reserve(messages.size());
    std::map<StreamId, std::vector<std::size_t>> streams;
    for (const CapturedMessage& message : messages) {
        if (const StreamId id{message.connection, message.direction}; disordered.contains(id)) {
            streams[id].push_back(places.size());
        }
        places.push_back({places.size(), message.sequence, places.size()});
    }
    for (auto& [id, stream] : streams) {
        holdBack(messages, stream, places);
    }
    std::ranges::sort(places);
    std::vector<CapturedMessage> ordered;
    ordered.reserve(messages.size());
    for (const PlaceInOrder& place : places) {
        if (!place.isRepeat) {
            ordered.push_back(std::move(messages[place.index]));
        }
    }
    messages = std::move(ordered);
}

} // namespace ps::net
