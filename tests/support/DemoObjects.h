#pragma once

#include "core/net/messages/Objects.h"

namespace ps::test {

// As the local server describes them in the demo world.

net::CreateObject demoCharacter(ObjectId id, const std::string& name, const Position& position);
net::CreateObject demoPotion(ObjectId id, const Position& position);

} // namespace ps::test
