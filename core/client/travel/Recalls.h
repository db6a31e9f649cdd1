#pragma once

#include "core/client/Command.h"

#include <span>

namespace ps::client {

class Features;
struct Step;

enum class RecallPlace : std::uint8_t { Lifestone, Marketplace, House, Mansion, Hometown, PkArena, PkLiteArena };

struct RecallKind {
    RecallPlace place;
    std::string_view word;  ///< After the console's `recall`.
    std::string_view label; ///< In menus.
    std::string_view where; ///< "the marketplace".
};

/// In the order of RecallPlace.
std::span<const RecallKind> recallKinds();

/// Asks the server, and notes it for the teleport that may follow.
void sendRecall(Step& step, RecallPlace place);

/// command::Recall for the lifestone, and else command::RecallTo.
Command recallCommand(RecallPlace place);

namespace command {

struct RecallTo {
    static constexpr CommandKind kind{"travel.recall-to", Private::Nothing};

    RecallPlace place = RecallPlace::Marketplace;

    const RecallKind& recallKind() const { return recallKinds()[static_cast<std::size_t>(place)]; }
    std::string describe() const { return fmt::format("Recall to {}", recallKind().where); }
};

void layout(Archive& io, RecallTo& recall);

} // namespace command

/// With portal storms.
void addRecalls(Features& features);

} // namespace ps::client
