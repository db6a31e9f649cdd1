#pragma once

#include "core/client/Command.h"
#include "core/net/messages/Books.h"

#include <map>

namespace ps::client {

struct ClientState;

/// The books that have been read, as they are after the player's changes, which a server does not echo.
struct Books {
    std::map<ObjectId, net::BookContents> read;
    ObjectId open;                          ///< None if none is.
    std::vector<net::WritePage> unanswered; ///< Oldest first.
};

std::string describe(const Books& books);

/// Why the player cannot change that page, or add it if it is the one after the last. Empty if they can.
std::string whyReadOnly(const ClientState& state, const net::BookContents& book, std::size_t page);

namespace command {

struct Read : OnObject {
    static constexpr CommandKind kind{"books.read", Private::Nothing};

    std::string describe() const { return fmt::format("Read {}", object); }
};

struct CloseBook {
    static constexpr CommandKind kind{"books.close", Private::Nothing};

    static std::string describe() { return "Close the book"; }
};

/// The page after the last is added first.
struct Write {
    static constexpr CommandKind kind{"books.write", Private::Speech};

    ObjectId item;
    std::uint16_t page = 0; ///< From 0.
    std::string text;

    std::string describe() const { return fmt::format("Write on page {} of {}", page + 1, item); }
    void redact() { text.clear(); }
};

struct TearOut {
    static constexpr CommandKind kind{"books.tear-out", Private::Nothing};

    ObjectId item;
    std::uint16_t page = 0; ///< From 0.

    std::string describe() const { return fmt::format("Tear page {} out of {}", page + 1, item); }
};

/// No text takes the inscription off.
struct Inscribe {
    static constexpr CommandKind kind{"books.inscribe", Private::Speech};

    ObjectId item;
    std::string text;

    std::string describe() const { return fmt::format("Inscribe {}", item); }
    void redact() { text.clear(); }
};

void layout(Archive& io, Write& write);
void layout(Archive& io, TearOut& tear);
void layout(Archive& io, Inscribe& inscribe);

} // namespace command
} // namespace ps::client
