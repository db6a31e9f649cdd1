#pragma once

namespace ps::client {

class Features;

/// A proxy watches one client after another, so for an observer a message after the end begins the next login.
void addNextClient(Features& features);

} // namespace ps::client
