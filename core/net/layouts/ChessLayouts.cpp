#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Chess.h"

namespace ps::net {

void layout(Archive& io, Square& body) {
    io.field("x", body.x);
    io.field("y", body.y);
}

void layout(Archive& io, JoinChess& body) {
    io.field("board", body.board);
    io.field("color", body.colour);
}

void layout(Archive& io, MoveChessPiece& body) {
    io.field("from", body.from);
    io.field("to", body.to);
}

void layout(Archive& io, OfferStalemate& body) {
    wireField(io, "offered", body.offered);
}

void layout(Archive& io, ChessJoined& body) {
    io.field("board", body.board);
    io.field("color", body.colour);
}

void layout(Archive& io, ChessStarted& body) {
    io.field("board", body.board);
    io.field("color", body.colour);
}

void layout(Archive& io, ChessMoveAnswer& body) {
    io.field("board", body.board);
    io.field("result", body.result);
}

void layout(Archive& io, OpponentMoved& body) {
    io.field("board", body.board);
    io.field("color", body.colour);
    io.field("move_type", body.kind);
    io.field("player", body.player);
    io.optional("from", body.kind == ChessMoveKind::FromTo, body.from);
    io.optional("to", body.kind == ChessMoveKind::FromTo || body.kind == ChessMoveKind::ToSquare, body.to);
    io.optional("piece", body.kind == ChessMoveKind::Piece, body.piece);
}

void layout(Archive& io, StalemateOffered& body) {
    io.field("board", body.board);
    io.field("color", body.colour);
    wireField(io, "stalemate", body.offered);
}

void layout(Archive& io, ChessOver& body) {
    io.field("board", body.board);
    io.field("winner", body.winner);
}

MessageKinds chessKinds() {
    return {
        gameAction<JoinChess>(0x0269, nothingPrivate),      gameAction<MoveChessPiece>(0x026B, nothingPrivate),
        gameAction<OfferStalemate>(0x026E, nothingPrivate), gameAction<PassChessMove>(0x026D, nothingPrivate),
        gameAction<QuitChess>(0x026A, nothingPrivate),      gameEvent<ChessJoined>(0x0281, nothingPrivate),
        gameEvent<ChessStarted>(0x0282, nothingPrivate),    gameEvent<ChessMoveAnswer>(0x0283, nothingPrivate),
        gameEvent<OpponentMoved>(0x0284, nothingPrivate),   gameEvent<StalemateOffered>(0x0285, nothingPrivate),
        gameEvent<ChessOver>(0x028C, nothingPrivate),
    };
}

} // namespace ps::net
