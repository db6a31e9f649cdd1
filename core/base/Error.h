#pragma once

#include "core/base/Format.h"

#include <stdexcept>

namespace ps {

/// Input that cannot be used. The message is for the user: it names the cause and, where there is one, the remedy.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

} // namespace ps
