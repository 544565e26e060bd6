// Qt is not built with ThreadSanitizer, which therefore cannot see that a queued call comes after its posting, or a
// thread's end before the wait for it. This tells it of those two orders and no other, so our own races still show.
// The linker's --wrap sends our calls of Qt here. The names are those of Qt 6.4.

#include <QDeadlineTimer>
#include <QEvent>
#include <QThread>
#include <sanitizer/tsan_interface.h>

#define POST_CALL "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
#define START_THREAD "_ZN7QThread5startENS_8PriorityE"
#define AWAIT_THREAD "_ZN7QThread4waitE14QDeadlineTimer"

bool postCall(QObject* receiver, void* call, Qt::ConnectionType type, void* result) asm("__real_" POST_CALL);
bool postCallInOrder(QObject* receiver, void* call, Qt::ConnectionType type, void* result) asm("__wrap_" POST_CALL);
void startThread(QThread* thread, QThread::Priority priority) asm("__real_" START_THREAD);
void startThreadInOrder(QThread* thread, QThread::Priority priority) asm("__wrap_" START_THREAD);
bool awaitThread(QThread* thread, QDeadlineTimer deadline) asm("__real_" AWAIT_THREAD);
bool awaitThreadInOrder(QThread* thread, QDeadlineTimer deadline) asm("__wrap_" AWAIT_THREAD);

namespace {

/// Qt calls this before it delivers any event.
bool noteDelivery(void** receiverAndEvent) {
    if (static_cast<QEvent*>(receiverAndEvent[1])->type() == QEvent::MetaCall)
        __tsan_acquire(receiverAndEvent[0]);
    return false;
}

[[maybe_unused]] const bool hearsDeliveries = QInternal::registerCallback(QInternal::EventNotifyCallback, noteDelivery);

} // namespace

bool postCallInOrder(QObject* receiver, void* call, Qt::ConnectionType type, void* result) {
    __tsan_release(receiver);
    return postCall(receiver, call, type, result);
}

void startThreadInOrder(QThread* thread, QThread::Priority priority) {
    QObject::connect(thread, &QThread::finished, [thread] { __tsan_release(thread); });
    startThread(thread, priority);
}

bool awaitThreadInOrder(QThread* thread, QDeadlineTimer deadline) {
    const bool hasEnded = awaitThread(thread, deadline);
    if (hasEnded)
        __tsan_acquire(thread);
    return hasEnded;
}
