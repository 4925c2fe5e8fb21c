#pragma once

#include "lesson.h"

#include <QDialog>

namespace cardmatch {

/// How much of a deck a person knows, and the state of each word. To accept it is to learn.
class ProgressDialog final : public QDialog {
    Q_OBJECT

public:
    ProgressDialog(const Lesson& lesson, LocalDay today, QWidget* parent);
};

} // namespace cardmatch
