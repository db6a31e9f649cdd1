#include "core/client/Step.h"

namespace ps::client {

Object* Step::object(ObjectId id) const {
    return state.objects.find(id);
}

void Step::hear(net::ChatType type, std::string text, std::string sender) {
    while (text.ends_with('\n')) {
        text.pop_back();
    }
    if (!text.empty()) {
        effects.emplace_back(effect::Heard{{type, std::move(text), std::move(sender), state.ticks}});
    }
}

} // namespace ps::client
