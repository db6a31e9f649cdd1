#pragma once

#include "core/dat/Entry.h"

#include <QWidget>

#include <functional>
#include <vector>

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Shows one record in the Assets panel. One that plays stops when it is hidden.
class Preview : public QWidget {
public:
    using QWidget::QWidget;

    /// The record is of the open data. Throws an Error if it cannot be shown, and the panel then gives the cause.
    virtual void showRecord(const dat::Entry& entry) = 0;
};

/// The preview for some types of record. It is made when first needed, and dropped when other data is opened.
struct PreviewKind {
    std::vector<dat::RecordType> types;
    std::function<Preview*(workbench::Workbench&)> make;
};

} // namespace ps::panels
