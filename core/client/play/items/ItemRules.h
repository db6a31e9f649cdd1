#pragma once

#include "core/client/Features.h"
#include "core/client/play/items/Items.h"
#include "core/net/messages/Items.h"

// What the files of this folder have in common.

namespace ps::client {

// ItemRequests.cpp

/// Does for a command what is done for every verb. `rule` runs only if the item is within the player's reach, and has
/// at least that amount.
Outcome startOnItem(Step& step, ObjectId item, int amount, const std::function<Outcome(Step&, const Object&)>& rule);

/// A command's rule, from one that is also handed the command's item.
template <class Body, Outcome (*Rule)(Step&, const Object&, const Body&)>
Outcome onItem(Step& step, const Body& order) {
    int amount = 0;
    if constexpr (requires { order.amount; }) {
        amount = order.amount;
    }
    return startOnItem(step, order.item, amount,
                       [order](Step& now, const Object& item) { return Rule(now, item, order); });
}

/// Goes on with `next` once `first` is done or refused.
Outcome followedBy(Step& step, Outcome first, const std::function<Outcome(Step&, const Outcome&)>& next);

Outcome refusedInWords(const std::string& text);

/// What a server has said and done while it carried out a use.
struct UseSigns {
    std::optional<Outcome> refusal;
    std::string remark;            ///< Its latest line of chat.
    std::vector<ObjectId> changed; ///< Used up, or with a new property.
    bool lockHeld = false;
    bool lockTurned = false;
    bool asked = false; ///< A question.
    bool shown = false; ///< A book.
};

/// For a use whose UseDone says nothing of how it went. Once that has come, it is done as soon as `worked`. If that is
/// not so within a moment, it is refused for the reason that the server gave, or else ends as `otherwise` says.
Outcome untilUseWorks(std::string awaited, std::function<bool(const ClientState&, const UseSigns&)> worked,
                      std::function<Outcome(const UseSigns&)> otherwise);

// Carrying.cpp
void addCarrying(Features& features);
Offer offerPickUp(const ClientState& state, const Object& item);

/// Puts it in the first pack that has room, and then goes on with `then`, if there is one.
Outcome stowThen(Step& step, const Object& item, const std::function<Outcome(Step&)>& then);
Outcome stow(Step& step, const Object& item);

/// As stow(), but what comes out of a container joins a stack that has room for it.
Outcome take(Step& step, const Object& item);

/// Pending with `moved`, unless the server fails the move. `ifUnexplained` has the say if it gives no reason.
Outcome untilMoved(ObjectId item, const std::string& awaited, const Outcome::Watch& moved,
                   const Outcome::Watch& ifUnexplained = {});

// Transfers.cpp
void addTransfers(Features& features);
bool isWholeStack(const Object& item, int amount);
Outcome mergeStacks(Step& step, const Object& item, const command::Merge& order);

/// Until the stack has shrunk and the new one is in its place.
Outcome untilSplit(const ClientState& state, const Object& stack);

// Wielding.cpp
void addWielding(Features& features);
Offer offerWield(const ClientState& state, const Object& item);
Offer offerUnwield(const ClientState& state, const Object& item);

/// First puts away whatever cannot be held with it.
Outcome wield(Step& step, const Object& item);

// Applying.cpp
void addApplying(Features& features);
Outcome applyItem(Step& step, const Object& item, const command::Apply& order);

// Containers.cpp
void addContainers(Features& features);
Outcome openOrClose(Step& step, const Object& container);
bool isOnCorpse(const ClientState& state, const Object& object);

// Books.cpp
void addBooks(Features& features);
Outcome readBook(Step& step, const Object& book);

// Each in the file of its name.
void addExamining(Features& features);
void addShortcuts(Features& features);
void addItemWords(Features& features);

} // namespace ps::client
