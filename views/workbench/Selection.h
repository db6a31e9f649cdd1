#pragma once

#include "views/workbench/Target.h"

#include <QObject>

namespace ps::workbench {

/// The one thing that is selected, in the viewport and every panel alike.
class Selection : public QObject {
    Q_OBJECT

public:
    const Target& current() const { return m_current; }

    /// Null unless the selection is of that kind.
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&m_current);
    }

    /// The Surface that a click in the viewport met on it; none if it was selected in another way.
    DataId surface() const { return m_surface; }

    void select(const Target& target) { selectAt(target, {}); }

    void selectAt(const Target& target, DataId surface) {
        if (target != m_current || surface != m_surface) {
            m_current = target;
            m_surface = surface;
            emit changed();
        }
    }

    /// Selects it and asks to be taken there, as a double click does.
    void visit(const Target& target) {
        select(target);
        emit visitRequested(target);
    }

signals:
    void changed();
    void visitRequested(const ps::workbench::Target& target);

private:
    Target m_current;
    DataId m_surface;
};

} // namespace ps::workbench
