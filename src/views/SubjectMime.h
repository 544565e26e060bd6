#pragma once

#include "model/Subject.h"

#include <QMimeData>

namespace jvmscope {

/// An object or a class on its way from one view to another. Other programs get its label as text.
class SubjectMime : public QMimeData {
    Q_OBJECT

public:
    SubjectMime(Subject subject, const QString& label) : m_subject(std::move(subject)) { setText(label); }

    const Subject& subject() const { return m_subject; }

private:
    Subject m_subject;
};

} // namespace jvmscope
