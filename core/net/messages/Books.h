#pragma once

#include "core/base/Ids.h"

#include <optional>
#include <string>
#include <vector>

// Books and inscriptions. Pages count from 0.

namespace ps::net {

struct BookPage {
    ObjectId author;
    std::string authorName;
    std::string authorAccount;
    std::uint32_t flags = 0xFFFF0002;
    bool ignoreAuthor = false;       ///< Anyone may change it.
    std::optional<std::string> text; ///< Absent until it is asked for.

    bool operator==(const BookPage&) const = default;
};

// To the server.

struct ReadBook {
    ObjectId book;
};

struct ReadPage {
    ObjectId book;
    std::int32_t page = 0;
};

struct AddPage {
    ObjectId book;
};

struct WritePage {
    ObjectId book;
    std::int32_t page = 0;
    std::string text;
};

struct DeletePage {
    ObjectId book;
    std::int32_t page = 0;
};

struct Inscribe {
    ObjectId item;
    std::string text;
};

// To the client.

struct BookContents {
    ObjectId book;
    std::uint32_t maxPages = 0;
    std::uint32_t pageCount = 0; ///< ACE repeats the limit here.
    std::uint32_t maxCharacters = 0;
    std::vector<BookPage> pages;
    std::string inscription;
    ObjectId scribe;
    std::string scribeName;
};

struct PageContents {
    ObjectId book;
    std::int32_t page = 0;
    BookPage contents;
};

struct PageAnswer {
    ObjectId book;
    std::int32_t page = 0;
    bool success = false;
};

struct PageWritten : PageAnswer {};
struct PageAdded : PageAnswer {};
struct PageDeleted : PageAnswer {};

} // namespace ps::net
