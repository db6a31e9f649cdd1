#include "core/client/Verb.h"

#include "core/base/Contract.h"
#include "core/client/Features.h"

#include <algorithm>

namespace ps::client {

std::vector<OfferedVerb> verbsFor(const ClientState& state, const Object& object) {
    std::vector<OfferedVerb> offered;
    for (const Offer::Rank rank : {Offer::Rank::Usual, Offer::Rank::Common, Offer::Rank::Rare}) {
        for (const Verb& verb : allFeatures().verbs) {
            if (const Offer offer = verb.offer(state, object); offer.rank == rank) {
                offered.push_back({&verb, offer.label.empty() ? verb.label : offer.label});
            }
        }
    }
    return offered;
}

const Verb& verbNamed(std::string_view word) {
    const std::vector<Verb>& verbs = allFeatures().verbs;
    const auto found = std::ranges::find(verbs, word, &Verb::word);
    contract(found != verbs.end(), "no feature has that verb");
    return *found;
}

bool isOffered(const Verb& verb, const ClientState& state, const Object& object) {
    return verb.offer(state, object).rank < Offer::Rank::Unlisted;
}

} // namespace ps::client
