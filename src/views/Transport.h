#pragma once

#include <QWidget>
#include <memory>

namespace Ui {
class Transport;
}

namespace jvmscope {

class Session;

/// The slider over the steps that are known so far, and the step number, which can be typed over.
class Transport : public QWidget {
    Q_OBJECT

public:
    explicit Transport(QWidget* parent = nullptr);
    ~Transport() override;

    void follow(Session& session);
    void editStep();

private:
    void showSnapshot();
    void slideTo(int value);

    std::unique_ptr<Ui::Transport> m_ui;
    Session* m_session = nullptr;
};

} // namespace jvmscope
