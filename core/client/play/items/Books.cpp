#include "core/client/play/items/Books.h"

#include "core/client/Answers.h"
#include "core/client/Stored.h"
#include "core/client/play/items/ItemRules.h"
#include "core/net/GameText.h"
#include "core/net/messages/Appraisal.h"

#include <algorithm>

namespace ps::client {
namespace {

constexpr std::size_t mostBookPages = 1000;

/// Null if the book has not been read.
std::vector<net::BookPage>* pagesOf(Step& step, ObjectId book) {
    return step.state.slice<Books>().read.contains(book) ? &step.state.edit<Books>().read.at(book).pages : nullptr;
}

/// Null if there is no such page.
net::BookPage* pageOf(Step& step, ObjectId book, std::int32_t page) {
    std::vector<net::BookPage>* const pages = pagesOf(step, book);
    return pages != nullptr && page >= 0 && page < std::ssize(*pages) ? &(*pages)[static_cast<std::size_t>(page)]
                                                                      : nullptr;
}

bool mayChangePage(const ClientState& state, const net::BookPage& page) {
    return page.ignoreAuthor || page.author == state.player.id ||
           (state.avatar() != nullptr && state.avatar()->has(net::object_flag::admin));
}

net::BookPage ownPage(const ClientState& state, std::string text) {
    return {.author = state.player.id,
            .authorName = state.avatar() != nullptr ? state.avatar()->name() : "",
            .text = std::move(text)};
}

/// ACE sends every page's text, but a retail server only on request.
void onBook(Step& step, const net::BookContents& book) {
    if (step.object(book.book) == nullptr) {
        return;
    }
    Books& books = step.state.edit<Books>();
    std::erase_if(books.read, [&step](const auto& each) { return step.object(each.first) == nullptr; });
    books.open = book.book;
    std::vector<net::BookPage>& pages = (books.read[book.book] = book).pages;
    pages.resize(std::min(pages.size(), mostBookPages));
    for (std::int32_t number = 0; const net::BookPage& page : pages) {
        if (!page.text) {
            step.send(net::ReadPage{book.book, number});
        }
        ++number;
    }
}

void onPage(Step& step, const net::PageContents& told) {
    if (net::BookPage* const page = pageOf(step, told.book, told.page)) {
        *page = told.contents;
    }
}

void noteWriting(Step& step, const net::WritePage& writing) {
    constexpr std::size_t most = 16;
    std::vector<net::WritePage>& unanswered = step.state.edit<Books>().unanswered;
    if (unanswered.size() == most) {
        unanswered.erase(unanswered.begin());
    }
    unanswered.push_back(writing);
}

/// ACE reports success even for someone else's page, which it leaves as it was.
void onPageWritten(Step& step, const net::PageWritten& answer) {
    std::vector<net::WritePage>& unanswered = step.state.edit<Books>().unanswered;
    const auto writing = std::ranges::find_if(
        unanswered, [&](const net::WritePage& each) { return each.book == answer.book && each.page == answer.page; });
    if (writing == unanswered.end()) {
        return;
    }
    net::BookPage written = ownPage(step.state, writing->text);
    unanswered.erase(writing);
    net::BookPage* const page = pageOf(step, answer.book, answer.page);
    if (answer.success && page != nullptr && mayChangePage(step.state, *page)) {
        written.ignoreAuthor = page->ignoreAuthor;
        *page = std::move(written);
    }
}

void onPageAdded(Step& step, const net::PageAdded& answer) {
    std::vector<net::BookPage>* const pages = pagesOf(step, answer.book);
    if (answer.success && pages != nullptr && pages->size() < mostBookPages) {
        pages->push_back(ownPage(step.state, ""));
    }
}

void onPageDeleted(Step& step, const net::PageDeleted& answer) {
    if (answer.success && pageOf(step, answer.book, answer.page) != nullptr) {
        std::vector<net::BookPage>& pages = step.state.edit<Books>().read.at(answer.book).pages;
        pages.erase(pages.begin() + answer.page);
    }
}

void closeLostBook(Step& step) {
    const ObjectId id = step.state.slice<Books>().open;
    const Object* const book = step.object(id);
    if (id && (book == nullptr || (step.state.inPortalSpace() && !step.state.owns(*book)))) {
        step.state.edit<Books>().open = {};
    }
}

template <class Reply>
Outcome untilPageChanges(const Step& step, ObjectId book) {
    constexpr int graceTicks = 15;
    const auto answered = [book](Step& later) -> std::optional<Outcome> {
        const auto* const answer = later.received<Reply>();
        if (answer == nullptr || answer->book != book || !later.claim()) {
            return std::nullopt;
        }
        return answer->success ? Outcome::done() : refusedInWords("The page was not changed.");
    };
    return pendingUnlessIgnored(step, "the page to be changed", answered, "The server did not change the page.",
                                graceTicks);
}

/// Runs `rule` once the book has been read, and if the player may change that page.
Outcome onOwnPage(Step& step, const Object& book, std::size_t page,
                  const std::function<Outcome(Step&, const net::BookContents&)>& rule) {
    const auto proceed = [id = book.id(), page, rule](Step& now, const Outcome& reading) {
        const auto& read = now.state.slice<Books>().read;
        if (reading.status != RequestStatus::Done || !read.contains(id)) {
            return Outcome::refused(reading.text);
        }
        std::string reason = whyReadOnly(now.state, read.at(id), page);
        return reason.empty() ? rule(now, read.at(id)) : Outcome::refused(std::move(reason));
    };
    if (!book.has(net::object_flag::book)) {
        return Outcome::refused(fmt::format("{} is not a book.", book.name()));
    }
    return followedBy(step, step.state.slice<Books>().read.contains(book.id()) ? Outcome::done() : readBook(step, book),
                      proceed);
}

/// Empty if it can be sent as it is.
std::string whyUnwritable(const std::string& text, std::size_t most) {
    if (const std::string lost = net::unsendableCharacters(text); !lost.empty()) {
        return fmt::format("The game cannot write these characters: {}", lost);
    }
    const std::size_t length = storedLength(text);
    return length > most ? fmt::format("There is room for {} characters, and that has {}.", most, length) : "";
}

Outcome writeOnPage(Step& step, const Object& item, const command::Write& order) {
    const auto send = [order](Step& now, const Outcome& adding) {
        if (adding.status != RequestStatus::Done) {
            return adding;
        }
        const net::WritePage writing{order.item, order.page, order.text};
        now.send(writing);
        noteWriting(now, writing);
        return untilPageChanges<net::PageWritten>(now, order.item);
    };
    return onOwnPage(step, item, order.page, [order, send](Step& now, const net::BookContents& book) {
        if (std::string reason = whyUnwritable(order.text, book.maxCharacters); !reason.empty()) {
            return Outcome::refused(std::move(reason));
        }
        if (order.page < book.pages.size()) {
            return send(now, Outcome::done());
        }
        now.send(net::AddPage{order.item});
        const Outcome adding = untilPageChanges<net::PageAdded>(now, order.item);
        return order.text.empty() ? adding : followedBy(now, adding, send);
    });
}

Outcome tearOutPage(Step& step, const Object& item, const command::TearOut& order) {
    return onOwnPage(step, item, order.page, [order](Step& now, const net::BookContents& book) {
        if (order.page == book.pages.size()) {
            return Outcome::refused(fmt::format("The book has no page {}.", order.page + 1));
        }
        now.send(net::DeletePage{order.item, order.page});
        return untilPageChanges<net::PageDeleted>(now, order.item);
    });
}

/// Nothing acknowledges an inscription, so the item is examined to see whether it took.
Outcome inscribeItem(Step& step, const Object& item, const command::Inscribe& order) {
    constexpr std::size_t longest = 1000;
    if (!step.state.owns(item) || !item.has(net::object_flag::inscribable)) {
        return Outcome::refused(fmt::format("You cannot inscribe {}.", item.name()));
    }
    if (std::string reason = whyUnwritable(order.text, longest); !reason.empty()) {
        return Outcome::refused(std::move(reason));
    }
    step.send(net::Inscribe{order.item, order.text});
    step.send(net::IdentifyObject{order.item});
    return Outcome::pending(
        fmt::format("{} to be inscribed", item.name()), [order](Step& later) -> std::optional<Outcome> {
            const auto* const appraisal = later.received<net::Appraisal>();
            if (appraisal == nullptr || appraisal->object != order.item) {
                return std::nullopt;
            }
            return appraisal->properties.strings.valueOr(net::property::stringInscription, "") == order.text
                       ? Outcome::done()
                       : Outcome::refused("The inscription is unchanged. Only whoever signed one can change it.");
        });
}

Outcome closeBook(Step& step, const command::CloseBook& /*order*/) {
    step.state.edit<Books>().open = {};
    return Outcome::done();
}

/// Using a book reads it too, unless that picks it up.
Offer offerRead(const ClientState& state, const Object& object) {
    if (!object.has(net::object_flag::book)) {
        return Offer::refused(fmt::format("{} is not a book.", object.name()));
    }
    return {object.inWorld() && offerPickUp(state, object).rank == Offer::Rank::Usual ? Offer::Rank::Common
                                                                                      : Offer::Rank::Unlisted};
}

std::string pagesText(const net::BookContents& book) {
    std::string text;
    for (int number = 1; const net::BookPage& page : book.pages) {
        text += fmt::format("{}Page {}: {}", text.empty() ? "" : "\n", number++, page.text.value_or("(not yet sent)"));
    }
    return text.empty() ? "It has no pages." : text;
}

} // namespace

void addBooks(Features& features) {
    features.onMessage(onBook, onPage, noteWriting, onPageWritten, onPageAdded, onPageDeleted);
    features.tickRules.push_back(closeLostBook);
    features.addVerb<command::Read>({"read", "Read", "Open a book, and print its pages", offerRead}, readBook);
    features.onCommand(closeBook, onItem<command::Write, writeOnPage>, onItem<command::TearOut, tearOutPage>,
                       onItem<command::Inscribe, inscribeItem>);
}

Outcome readBook(Step& step, const Object& book) {
    const ObjectId id = book.id();
    step.send(net::Use{id});
    const auto shown = [id](const ClientState& state, const UseSigns& signs) {
        return signs.shown && state.slice<Books>().open == id;
    };
    const auto stayedShut = [name = book.name()](const UseSigns&) { return Outcome::refused(name + " did not open."); };
    return followedBy(step, untilUseWorks(book.name() + " to open", shown, stayedShut),
                      [id](Step& later, const Outcome& outcome) {
                          return outcome.status == RequestStatus::Done
                                     ? Outcome::done(pagesText(later.state.slice<Books>().read.at(id)))
                                     : outcome;
                      });
}

std::string whyReadOnly(const ClientState& state, const net::BookContents& book, std::size_t page) {
    const Object* const item = state.object(book.book);
    if (item == nullptr || !state.owns(*item)) {
        return "You can write only in a book that you carry.";
    }
    if (page < book.pages.size()) {
        return mayChangePage(state, book.pages[page]) ? "" : "That page is someone else's.";
    }
    if (book.pages.size() >= book.maxPages) {
        return "The book has no room for another page.";
    }
    return page == book.pages.size() ? "" : fmt::format("The next free page is {}.", book.pages.size() + 1);
}

std::string describe(const Books& books) {
    std::string text;
    for (const auto& [id, book] : books.read) {
        text += fmt::format("book {}{}: {}\n", id, id == books.open ? ", open" : "", pagesText(book));
    }
    for (const net::WritePage& writing : books.unanswered) {
        text += fmt::format("writing on page {} of {}: {}\n", writing.page, writing.book, writing.text);
    }
    return text;
}

void command::layout(Archive& io, Write& write) {
    io.field("item", write.item);
    io.field("page", write.page);
    store(io, write.text);
}

void command::layout(Archive& io, TearOut& tear) {
    io.field("item", tear.item);
    io.field("page", tear.page);
}

void command::layout(Archive& io, Inscribe& inscribe) {
    io.field("item", inscribe.item);
    store(io, inscribe.text);
}

} // namespace ps::client
