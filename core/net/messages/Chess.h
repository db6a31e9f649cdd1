#pragma once

#include "core/base/Ids.h"

#include <optional>

// Chess. A colour is 0 for white and 1 for black.

namespace ps::net {

struct Square {
    std::int32_t x = 0;
    std::int32_t y = 0;
};

// To the server.

struct JoinChess {
    ObjectId board;
    std::int32_t colour = -1;
};

struct MoveChessPiece {
    Square from;
    Square to;
};

struct OfferStalemate {
    bool offered = false;
};

struct PassChessMove {};
struct QuitChess {};

// To the client.

struct ChessJoined {
    ObjectId board;
    std::int32_t colour = 0;
};

struct ChessStarted {
    ObjectId board;
    std::int32_t colour = 0; ///< Who moves first.
};

struct ChessMoveAnswer {
    ObjectId board;
    std::int32_t result = 0;
};

enum class ChessMoveKind : std::uint32_t { Invalid, Pass, Resign, Stalemate, ToSquare, FromTo, Piece };

struct OpponentMoved {
    ObjectId board;
    std::int32_t colour = 0;
    ChessMoveKind kind = ChessMoveKind::Pass;
    ObjectId player;
    std::optional<Square> from;
    std::optional<Square> to;
    std::optional<ObjectId> piece;
};

struct StalemateOffered {
    ObjectId board;
    std::int32_t colour = 0;
    bool offered = false;
};

struct ChessOver {
    ObjectId board;
    std::int32_t winner = 0;
};

} // namespace ps::net
