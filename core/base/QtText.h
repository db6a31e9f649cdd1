#pragma once

#include "core/base/Format.h"

#include <QString>

namespace ps {

// Core keeps text as UTF-8 in std::string. These cross over to Qt.

inline QString qstr(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

template <Printable T>
QString qstr(const T& value) {
    return qstr(std::string_view(toString(value)));
}

template <class... Args>
QString qformat(fmt::format_string<Args...> format, Args&&... args) {
    return qstr(fmt::format(format, std::forward<Args>(args)...));
}

} // namespace ps

template <>
struct fmt::formatter<QString> : fmt::formatter<fmt::string_view> {
    auto format(const QString& text, fmt::format_context& context) const {
        return fmt::formatter<fmt::string_view>::format(text.toStdString(), context);
    }
};
