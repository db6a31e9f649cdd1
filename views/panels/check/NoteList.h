#pragma once

#include "views/workbench/look/Theme.h"

#include <QListWidget>

namespace ps::panels {

/// A list whose rows have a heading, a place and whole sentences, wrapped to its width.
class NoteList : public QListWidget {
public:
    enum Role { HeadingRole = Qt::UserRole, PlaceRole, ToneRole };

    struct Note {
        QString heading;
        QString place;
        QString words;
        workbench::Tone tone = workbench::Tone::Plain;
    };

    NoteList();

    void insertNote(int row, const Note& note);
};

} // namespace ps::panels
