#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Books.h"

#include <algorithm>

namespace ps::net {
namespace {

void removePageTexts(BookPage& page) {
    removeText(page.authorAccount);
    removeText(page.text);
}

void removeBookTexts(BookContents& book) {
    std::ranges::for_each(book.pages, removePageTexts);
    removeText(book.inscription);
}

void removeOnePage(PageContents& answer) {
    removePageTexts(answer.contents);
}

} // namespace

void layout(Archive& io, BookPage& page) {
    io.field("author", page.author);
    io.text("author_name", page.authorName);
    io.text("author_account", page.authorAccount);
    io.hex("flags", page.flags);
    bool hasText = page.text.has_value();
    if (page.flags >> 16 == 0xFFFF) {
        wireField(io, "has_text", hasText);
        wireField(io, "ignore_author", page.ignoreAuthor);
    } else {
        hasText = page.flags != 0; // the oldest form has no version, and this word in its place
    }
    if (hasText) {
        io.text("text", page.text ? *page.text : page.text.emplace());
    }
}

void layout(Archive& io, ReadBook& body) {
    io.field("guid", body.book);
}

void layout(Archive& io, ReadPage& body) {
    io.field("guid", body.book);
    io.field("page", body.page);
}

void layout(Archive& io, AddPage& body) {
    io.field("guid", body.book);
}

void layout(Archive& io, WritePage& body) {
    io.field("guid", body.book);
    io.field("page", body.page);
    io.text("text", body.text);
}

void layout(Archive& io, DeletePage& body) {
    io.field("guid", body.book);
    io.field("page", body.page);
}

void layout(Archive& io, Inscribe& body) {
    io.field("guid", body.item);
    io.text("text", body.text);
}

void layout(Archive& io, BookContents& body) {
    io.field("guid", body.book);
    io.field("max_pages", body.maxPages);
    io.field("num_pages", body.pageCount);
    io.field("max_chars", body.maxCharacters);
    wireField(io, "pages", body.pages);
    io.text("inscription", body.inscription);
    io.field("scribe", body.scribe);
    io.text("scribe_name", body.scribeName);
}

void layout(Archive& io, PageContents& body) {
    io.field("guid", body.book);
    io.field("page", body.page);
    io.field("data", body.contents);
}

void layout(Archive& io, PageAnswer& body) {
    io.field("guid", body.book);
    io.field("page", body.page);
    wireField(io, "success", body.success);
}

MessageKinds bookKinds() {
    return {
        gameAction<ReadBook>(0x00AA, nothingPrivate),     gameAction<ReadPage>(0x00AE, nothingPrivate),
        gameAction<AddPage>(0x00AC, nothingPrivate),      gameAction<WritePage>(0x00AB, &WritePage::text),
        gameAction<DeletePage>(0x00AD, nothingPrivate),   gameAction<Inscribe>(0x00BF, &Inscribe::text),
        gameEvent<BookContents>(0x00B4, removeBookTexts), gameEvent<PageContents>(0x00B8, removeOnePage),
        gameEvent<PageWritten>(0x00B5, nothingPrivate),   gameEvent<PageAdded>(0x00B6, nothingPrivate),
        gameEvent<PageDeleted>(0x00B7, nothingPrivate),
    };
}

} // namespace ps::net
