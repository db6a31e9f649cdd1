#pragma once

#include <string>

namespace ps::control {

class Subject;

/// The session's history as Trace Event JSON, for Perfetto and chrome://tracing. docs/captures.md lists the tracks.
std::string chromeTrace(const Subject& subject);

} // namespace ps::control
