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

    void select(const Target& target) {
        if (target != m_current) {
            m_current = target;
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
};

} // namespace ps::workbench
