/* Drives the trainer for tests/test_judge.py. It reads the weights, and then prints the chance of each state. */
#define main train
#include "../tools/train_judge.c"
#undef main

static Cards number(void) {
    long long read;
    if (scanf("%lld", &read) != 1) exit(0);
    return read;
}

int main(void) {
    draw = number();
    FOR(i, WEIGHTS) ((float *)&net)[i] = (long long)number() / (float)UNIT;
    for (;;) {
        State s = {.prepared_kind = NONE};
        s.visible = number(), s.anchored = number(), s.up = number();
        s.turning = number(), s.turned = number(), s.size = number();
        FOR(i, s.size) s.talon[i] = number(), s.stock |= BIT(s.talon[i]);
        FOR(c, PLACES) s.depth[c] = number();
        s.unseen = ALL ^ (s.visible | s.up | s.stock);
        printf("%.9f\n", judge(&s, -1));
    }
}
