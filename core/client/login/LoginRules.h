#pragma once

#include "core/client/Features.h"

namespace ps::client {

void addLogin(Features& features);

void beginLogOff(Step& step);
void disconnected(Step& step, const std::string& reason);

} // namespace ps::client
