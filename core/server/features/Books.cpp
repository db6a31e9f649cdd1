// Books and inscriptions.

#include "core/server/features/Books.h"

#include "core/base/QtText.h"
#include "core/net/messages/Books.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/Inventory.h"

#include <algorithm>

namespace ps::server {
namespace {

using BookPages = std::vector<net::BookPage>;

bool isBook(const WorldObject& object) {
    return object.trait<Book>() != nullptr;
}

BookPages& pagesOf(WorldObject& book) {
    if (book.state.find<BookPages>() == nullptr) {
        const Book& written = *book.trait<Book>();
        for (const std::string& text : written.pages) {
            book.state.get<BookPages>().push_back(
                {.author = ObjectId(0xFFFFFFFF), .authorName = written.author, .text = text});
        }
    }
    return book.state.get<BookPages>();
}

std::uint32_t pageLimitOf(const WorldObject& object) {
    const Book& book = *object.trait<Book>();
    return std::max(book.maxPages, static_cast<std::uint32_t>(book.pages.size()));
}

/// Null unless it is a book that the player can see.
WorldObject* bookInSight(ServerState& server, const Player& player, ObjectId id) {
    WorldObject* const book = server.findObject(id);
    return book != nullptr && isBook(*book) && player.inSight.contains(id) ? book : nullptr;
}

net::BookPage* pageInSight(ServerState& server, const Player& player, ObjectId id, std::int32_t page) {
    WorldObject* const book = bookInSight(server, player, id);
    const auto index = static_cast<std::size_t>(page);
    return book != nullptr && index < pagesOf(*book).size() ? &pagesOf(*book)[index] : nullptr;
}

void sendBook(ServerState& server, Player& player, const net::ReadBook& request) {
    if (WorldObject* const book = bookInSight(server, player, request.book)) {
        const Inscription& inscription = inscriptionOn(*book);
        server.send(player, net::BookContents{.book = book->id(),
                                              .maxPages = pageLimitOf(*book),
                                              .pageCount = pageLimitOf(*book),
                                              .maxCharacters = book->trait<Book>()->maxCharacters,
                                              .pages = pagesOf(*book),
                                              .inscription = inscription.text,
                                              .scribeName = inscription.scribe});
    }
}

void useBook(ServerState& server, Player& player, const WorldObject& book) {
    sendBook(server, player, {book.id()});
    server.send(player, net::UseDone{});
}

void sendPage(ServerState& server, Player& player, const net::ReadPage& request) {
    if (const net::BookPage* const page = pageInSight(server, player, request.book, request.page)) {
        server.send(player, net::PageContents{request.book, request.page, *page});
    }
}

/// As on ACE, a full book gives no answer.
void addBookPage(ServerState& server, Player& player, const net::AddPage& request) {
    WorldObject* const book = bookInSight(server, player, request.book);
    if (book != nullptr && pagesOf(*book).size() < pageLimitOf(*book)) {
        BookPages& pages = pagesOf(*book);
        pages.push_back({.author = player.id(), .authorName = player.character.name(), .text = ""});
        server.send(player, net::PageAdded{{request.book, static_cast<std::int32_t>(pages.size() - 1), true}});
    }
}

void writeBookPage(ServerState& server, Player& player, const net::WritePage& request) {
    net::BookPage* const page = pageInSight(server, player, request.book, request.page);
    const bool allowed = page != nullptr && page->author == player.id() &&
                         qstr(request.text).size() <= server.objects.at(request.book).trait<Book>()->maxCharacters;
    if (allowed) {
        page->text = request.text;
    }
    server.send(player, net::PageWritten{{request.book, request.page, allowed}});
}

void deleteBookPage(ServerState& server, Player& player, const net::DeletePage& request) {
    const net::BookPage* const page = pageInSight(server, player, request.book, request.page);
    const bool allowed = page != nullptr && page->author == player.id();
    if (allowed) {
        BookPages& pages = pagesOf(server.objects.at(request.book));
        pages.erase(pages.begin() + request.page);
    }
    server.send(player, net::PageDeleted{{request.book, request.page, allowed}});
}

void inscribeItem(ServerState& server, Player& player, const net::Inscribe& request) {
    WorldObject* const item = carried(server, player, request.item);
    if (item == nullptr || !item->has(net::object_flag::inscribable)) {
        return;
    }
    const std::string& writer = player.character.name();
    if (const std::string& scribe = inscriptionOn(*item).scribe; !scribe.empty() && scribe != writer) {
        server.send(player, net::SystemChat{"Only " + scribe + " can change the inscription."});
        return;
    }
    item->state.get<Inscription>() = {request.text, request.text.empty() ? std::string() : writer};
}

} // namespace

const Inscription& inscriptionOn(WorldObject& item) {
    const Inscription* const written = item.state.find<Inscription>();
    return written != nullptr ? *written : item.definition->traits.valueOf<Inscription>();
}

void addBooks(Features& features) {
    for (const UseRule::Where where : {UseRule::Where::InWorld, UseRule::Where::Carried}) {
        features.uses.push_back({.where = where, .use = useBook, .fits = isBook});
    }
    features.onMessage<net::ReadBook>(sendBook);
    features.onMessage<net::ReadPage>(sendPage);
    features.onMessage<net::AddPage>(addBookPage);
    features.onMessage<net::WritePage>(writeBookPage);
    features.onMessage<net::DeletePage>(deleteBookPage);
    features.onMessage<net::Inscribe>(inscribeItem);
}

} // namespace ps::server
