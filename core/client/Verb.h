#pragma once

#include "core/client/Command.h"
#include "core/client/objects/Naming.h"

namespace ps::client {

/// Whether a verb suits an object now. Rules, console, menus and keys all go by this.
struct Offer {
    enum class Rank {
        Usual, ///< What a double click does.
        Common,
        Rare,
        Unlisted, ///< Not worth showing, but the server may be asked.
        Refused,
    };

    static Offer refused(std::string why) { return {Rank::Refused, std::move(why)}; }

    Rank rank = Rank::Unlisted;
    std::string reason;     ///< Of a refusal, in whole sentences.
    std::string_view label; ///< If the object has a better word than the verb's own: "Open".
};

/// Something that can be done to an object.
struct Verb {
    std::string_view word;  ///< In the console.
    std::string_view label; ///< In menus.
    std::string_view summary;
    Offer (*offer)(const ClientState&, const Object&) = nullptr;
    Prefer prefer = Prefer::Carried;
    Command (*command)(ObjectId) = nullptr; ///< Filled in when it is registered.
};

struct OfferedVerb {
    const Verb* verb = nullptr;
    std::string_view label;
};

/// Those worth showing for the object, the usual one first. There is always one.
std::vector<OfferedVerb> verbsFor(const ClientState& state, const Object& object);

/// By its word, which must be a verb's.
const Verb& verbNamed(std::string_view word);
bool isOffered(const Verb& verb, const ClientState& state, const Object& object);

} // namespace ps::client
