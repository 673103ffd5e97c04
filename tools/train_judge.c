/* Learns the weights of game/families/building/solver/klondike/fair/judge.py by playing Klondike.
   `make judge` runs it, and tests/test_judge.py holds its features to those of judge.py.

   It plays as plans.py does, on shuffles of its own, and moves each state's estimate toward what
   the best plan was worth one card later (temporal-difference learning). It is in C because that
   takes tens of millions of judgements. The moves follow klondike/moves.py and the network judge.py, which
   explain them. Floating point differs between compilers, so a rerun gives other weights. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t Cards;
#define BIT(i) (1ULL << (i))
#define EACH(i, set) for (Cards left_ = (set), i; left_ && (i = __builtin_ctzll(left_), 1); left_ &= left_ - 1)
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define COUNT __builtin_popcountll
#define MIN(a, b) ((a) < (b) ? (a) : (b))
enum { LANE = 14, HALF = 28, PLACES = 56 };
static const Cards LOW = BIT(28) - 1, ACES = 1 | BIT(14) | BIT(28) | BIT(42), KINGS = ACES << 12, ALL = ACES * 8191;
enum { REVEAL, COLUMN_UP, STOCK_DOWN, STOCK_UP, COME_DOWN, NONE };
static int draw;
static uint64_t seed = 88172645463325252ULL;
static uint32_t below(uint32_t n) {
    seed ^= seed << 13, seed ^= seed >> 7, seed ^= seed << 17;
    return (seed >> 32) * n >> 32;
}
static float uniform(void) { return below(1 << 24) / (float)(1 << 24); }

/* ---- moves ---- */
typedef struct {
    Cards visible, anchored, up, stock, unseen;
    uint8_t talon[24], size, turned, prepared_kind, prepared_card;
    uint8_t turning;          /* face-down cards in the column whose top is about to turn up, or 0 */
    uint8_t depth[PLACES];    /* face-down cards under each anchored card */
} State;
static Cards both(Cards c) { return c | c << HALF; }
static Cards classes_of(Cards c) { return (c | c >> HALF) & LOW; }
static Cards children(Cards c) { return (both(c) >> 15 | c << 41) & ALL; }
static Cards parents(Cards c) { return both(classes_of(c)) >> 13 & LOW; }
static Cards open_classes(const State *s) {
    Cards loose = s->visible & ~s->anchored, v = s->visible;
    return classes_of(v) & ~parents(loose) | v & v >> HALF & ~parents(loose & loose >> HALF);
}

static Cards safe_cards(Cards up) {
    Cards complete = up & up >> HALF;
    return both(((both(complete) >> LANE & LOW) << 2 | ACES * 3) & (complete << 3 | ACES * 7) & LOW) & ALL;
}

static int empty_columns(const State *s) { return 7 - COUNT(s->visible & (s->anchored | KINGS)) - !!s->turning; }
static Cards reach(const State *s) {
    if (draw == 1 || !s->size) return s->stock;
    Cards r = BIT(s->talon[s->size - 1]);
    for (int i = 2; i < s->size; i += 3) r |= BIT(s->talon[i]);
    if (s->turned) for (int i = s->turned - 1; i < s->size; i += 3) r |= BIT(s->talon[i]);
    return r;
}

static void moves(const State *s, int may_come_down, Cards m[5]) {
    Cards classes = open_classes(s), following = s->up + ACES, near = reach(s), safe = safe_cards(s->up), bases = 0;
    Cards fitting = children(classes) | (empty_columns(s) ? KINGS : 0), lazy = draw == 1 ? s->stock : 0;
    EACH(c, s->anchored & KINGS) if (!s->depth[c]) bases |= BIT(c);
    Cards column_up = following & s->visible & both(classes), stock_up = following & near, forced;
    memset(m, 0, 5 * sizeof *m);
    if ((forced = column_up & safe)) { m[COLUMN_UP] = forced & -forced; return; }
    Cards last_if_aligned = s->size && !s->turned ? BIT(s->talon[s->size - 1]) : 0;
    if ((forced = stock_up & safe & (draw == 1 ? ALL : last_if_aligned))) { m[STOCK_UP] = forced & -forced; return; }
    Cards reveal = fitting & s->anchored & ~bases, stock_down = fitting & near & ~(stock_up & safe);
    Cards come_down = may_come_down ? fitting & following >> 1 & ~safe : 0;
    Cards rising = ((s->up | lazy) + ACES) & s->visible, ready = rising & both(classes);
    if (s->prepared_kind != NONE) {
        Cards card = BIT(s->prepared_card), fits = children(classes_of(card));
        if (s->prepared_kind == STOCK_UP) { m[column_up & card << 1 ? COLUMN_UP : STOCK_UP] = card << 1; return; }
        reveal &= fits, ready &= BIT((s->prepared_card + HALF) % PLACES), column_up &= ready;
        if (s->prepared_kind == STOCK_DOWN) come_down &= fits;
        if (s->prepared_kind == STOCK_DOWN || !lazy) stock_down &= fits;
        if (!lazy) stock_up = 0;
    }
    if (lazy) {
        Cards carried = (ready + ALL) & ~ALL;
        stock_up &= carried - (carried >> 13), stock_down &= ~both(classes);
    }
    if (come_down || lazy && stock_down) {
        Cards lying = s->up & ~safe, supply = lazy | lying, wanted = 0;
        Cards more = both((parents(s->anchored | (lazy ? 0 : near)) | classes_of(rising)) & ~classes) & supply;
        while (more) wanted |= more, more = (both(parents(more)) & supply | (more & lying) << 1 & lying) & ~wanted;
        come_down &= wanted;
        if (lazy) stock_down &= wanted;
    }
    m[0] = reveal, m[1] = column_up, m[2] = stock_down, m[3] = stock_up, m[4] = come_down;
}

static void play(State *s, int kind, int c) {
    Cards card = BIT(c);
    s->prepared_kind = NONE, s->prepared_card = c;
    if (kind == COME_DOWN) { s->visible |= card, s->up ^= card, s->prepared_kind = kind; return; }
    if (kind >= STOCK_DOWN) {
        int i = 0;
        while (s->talon[i] != c) i++;
        memmove(s->talon + i, s->talon + i + 1, --s->size - i);
        s->stock ^= card, s->turned = i % draw && i < s->size ? i : 0;
        if (draw == 1 && (kind == STOCK_DOWN || !(card & safe_cards(s->up)))) s->prepared_kind = kind;
        if (kind == STOCK_DOWN) s->visible |= card; else s->up |= card;
        return;
    }
    if (card & s->anchored) s->anchored ^= card, s->turning = s->depth[c];
    if (kind == COLUMN_UP) s->visible ^= card, s->up |= card;
}

static int any_of(Cards set) { int n = below(COUNT(set)); EACH(c, set) if (!n--) return c; return 0; }
static void turn_up(State *s, int c) {
    s->unseen ^= BIT(c), s->visible |= BIT(c), s->anchored |= BIT(c), s->depth[c] = s->turning - 1, s->turning = 0;
}

static State deal(void) {
    State s = {.unseen = ALL, .prepared_kind = NONE, .size = 24};
    FOR(i, 24) s.talon[i] = any_of(s.unseen), s.unseen ^= BIT(s.talon[i]), s.stock |= BIT(s.talon[i]);
    FOR(i, 7) s.turning = i + 1, turn_up(&s, any_of(s.unseen));
    return s;
}

/* ---- network ---- */
#define WIDTH 64
#define HEAD 32
/* statuses */
enum { UP, UNSEEN, SPARE, LOOSE = SPARE + 3, ANCHORED = LOOSE + 2, IN_STOCK = ANCHORED + 10, STATUSES = IN_STOCK + 24 };
enum { OWN = 5, ROLES = 8 };
static const int OWN_OFFSET[OWN] = {0, 28, 55, 1, 27}, SHARED_OFFSET[6] = {15, 43, 13, 41, 2, 30};
enum { RANK_ROW = ROLES * STATUSES, CLIMB_ROW = RANK_ROW + 13, UNSEEN_ROW = CLIMB_ROW + 7 * 4,
       INDEX_ROW = UNSEEN_ROW + 22, COVER_ROW = INDEX_ROW + 24, SECOND_COVER_ROW = COVER_ROW + STATUSES,
       UNDER_ROW = SECOND_COVER_ROW + STATUSES, AHEAD_ROW = UNDER_ROW + STATUSES, CARD_ROWS = AHEAD_ROW + 4 * 3 };
enum { TURNING_ROW = 0, LEFT_ROW = 7, SIZE_ROW = LEFT_ROW + 22, EMPTY_ROW = SIZE_ROW + 25,
       DEPTH_ROW = EMPTY_ROW + 8, TABLE_ROWS = DEPTH_ROW + 7 };
typedef float Vec __attribute__((vector_size(32)));
typedef int Mask __attribute__((vector_size(32)));
#define W (WIDTH / 8)
#define H (HEAD / 8)
typedef struct { Vec card[CARD_ROWS][W], pooled[WIDTH][H], table[TABLE_ROWS][H], out[H]; } Net;
enum { WEIGHTS = sizeof(Net) / sizeof(float) };
static Net net, gradient, momentum, variance, average;
static Vec relu(Vec v) { return (Vec)((Mask)v & (v > 0)); }
static float total(Vec v) { float t = 0; FOR(i, 8) t += v[i]; return t; }
static inline void add(Vec *sum, const uint16_t *rows, int n) { FOR(k, n) FOR(w, W) sum[w] += net.card[rows[k]][w]; }
/* The chance of winning. Given a target that is not negative, it also adds to the gradient. */
static float judge(const State *s, float target) {
    uint8_t status[2 * PLACES] = {0}, index[PLACES], ahead[PLACES];
    Cards classes = open_classes(s), open = both(classes), near = reach(s);
    int empty = empty_columns(s), left = COUNT(s->unseen);
    Cards fitting = children(classes) | (empty ? KINGS : 0), following = s->up + ACES, soon = fitting & s->stock, more;
    while ((more = children(classes_of(soon)) & s->stock & ~soon)) soon |= more;
    Cards free = s->up | s->stock | s->visible & open;
    soon |= ((free + ACES) ^ free) & free;
    EACH(c, s->unseen) status[c] = UNSEEN;
    EACH(c, ACES << 13) status[c] = SPARE + MIN(empty, 2);
    EACH(c, s->visible)
        status[c] = (s->anchored >> c & 1 ? ANCHORED + 2 * MIN(s->depth[c], 4) : LOOSE) + (open >> c & 1);
    Cards uncovered = 0;
    for (int i = s->size - 1; i > 0; i--)
        if (BIT(s->talon[i]) & (near | uncovered) & (following | fitting)) uncovered |= BIT(s->talon[i - 1]);
    int playable = 0;
    FOR(i, s->size) {
        int c = s->talon[i], use = following >> c & 1 ? 3 : fitting >> c & 1 ? 2 : soon >> c & 1;
        int access = draw == 1 || i % 3 == 2 || i == s->size - 1 ? 2 : near >> c & 1 ? 3 : i % 3;
        if (access < 2 && (playable > access || uncovered >> c & 1)) access += 4;
        status[c] = IN_STOCK + 4 * access + use, index[c] = i, ahead[c] = MIN(playable, 3) * 3 + i % 3;
        playable += (access == 2 || access == 3) && use >= 2;
    }
    memcpy(status + PLACES, status, PLACES);
    uint16_t rows[PLACES][OWN + 6], class_rows[HALF][8], counts[PLACES], table[12];
    Vec sums[PLACES][W], pool[W] = {0}, head[H] = {0};
    EACH(class, classes_of(ALL & ~s->up)) {
        /* Twins have the same rank, parents and children. */
        uint16_t *shared = class_rows[class];
        Vec common[W] = {0};
        FOR(k, 6) shared[k] = (OWN + k / 2) * STATUSES + status[class + SHARED_OFFSET[k]];
        shared[6] = RANK_ROW + class % LANE, shared[7] = UNSEEN_ROW + left;
        add(common, shared, 8);
        EACH(c, both(BIT(class)) & ~s->up) {
            uint16_t *row = rows[c];
            Cards lower = BIT(c) - BIT(c - c % LANE);
            Vec sum[W];
            FOR(w, W) sum[w] = common[w];
            FOR(k, OWN) row[k] = k * STATUSES + status[c + OWN_OFFSET[k]];
            row[OWN] = CLIMB_ROW + MIN(COUNT(lower & ~s->up), 6) * 4 + MIN(COUNT(lower & s->unseen), 3);
            add(sum, row, counts[c] = OWN + 1);
            if (draw > 1 && s->stock >> c & 1) {
                row[OWN + 1] = INDEX_ROW + index[c];
                row[OWN + 2] = COVER_ROW + (index[c] + 1 < s->size ? status[s->talon[index[c] + 1]] : UP);
                row[OWN + 3] = SECOND_COVER_ROW + (index[c] + 2 < s->size ? status[s->talon[index[c] + 2]] : UP);
                row[OWN + 4] = UNDER_ROW + (index[c] ? status[s->talon[index[c] - 1]] : UP);
                row[OWN + 5] = AHEAD_ROW + ahead[c];
                add(sum, row + OWN + 1, 5), counts[c] += 5;
            }
            FOR(w, W) sums[c][w] = sum[w], pool[w] += relu(sum[w]);
        }
    }
    int n = 0;
    table[n++] = TURNING_ROW + s->turning, table[n++] = LEFT_ROW + left;
    table[n++] = SIZE_ROW + s->size, table[n++] = EMPTY_ROW + empty;
    EACH(c, s->anchored) table[n++] = DEPTH_ROW + s->depth[c];
    FOR(w, W) pool[w] *= 0.125f;
    FOR(k, n) FOR(h, H) head[h] += net.table[table[k]][h];
    FOR(i, WIDTH) FOR(h, H) head[h] += pool[i / 8][i % 8] * net.pooled[i][h];
    Vec logit = {0};
    FOR(h, H) logit += relu(head[h]) * net.out[h];
    float chance = 1 / (1 + expf(-total(logit)));
    if (target < 0) return chance;
    Vec back[H], spread[W];
    FOR(h, H) gradient.out[h] += (chance - target) * relu(head[h]);
    FOR(h, H) back[h] = (Vec)((Mask)((chance - target) * net.out[h]) & (head[h] > 0));
    FOR(k, n) FOR(h, H) gradient.table[table[k]][h] += back[h];
    FOR(i, WIDTH) {
        Vec through = {0};
        FOR(h, H) gradient.pooled[i][h] += pool[i / 8][i % 8] * back[h], through += back[h] * net.pooled[i][h];
        spread[i / 8][i % 8] = total(through) * 0.125f;
    }
    EACH(c, ALL & ~s->up) {
        Vec live[W];
        FOR(w, W) live[w] = (Vec)((Mask)spread[w] & (sums[c][w] > 0));
        FOR(k, counts[c]) FOR(w, W) gradient.card[rows[c][k]][w] += live[w];
        FOR(k, 8) FOR(w, W) gradient.card[class_rows[c % HALF][k]][w] += live[w];
    }
    return chance;
}

/* ---- search ---- */
enum { MOST_NODES = 3000, SLOTS = 1 << 13 };
typedef struct { State state; int parent; float value; } Node;
typedef struct { Node nodes[MOST_NODES + 64]; int count, best; float value; } Tree;
static int is_new(const State *s, uint32_t stamp) {
    static uint64_t keys[SLOTS]; static uint32_t stamps[SLOTS];
    uint64_t key = s->turned + (s->prepared_kind == NONE ? 0 : (s->prepared_card * 8 + s->prepared_kind) << 5);
    Cards parts[] = {s->anchored, s->up, s->stock};
    FOR(i, 3) key = (key * 0x9E3779B97F4A7C15ULL ^ parts[i]) * 0xD6E8FEB86659FD93ULL, key ^= key >> 32;
    int slot = key % SLOTS;
    for (; stamps[slot] == stamp; slot = (slot + 1) % SLOTS) if (keys[slot] == key) return 0;
    return stamps[slot] = stamp, keys[slot] = key, 1;
}

static int is_won(const State *s) { return !s->unseen && (draw == 1 || !s->size); }
/* Best first within the budget; after that, depth first until some plan is complete. */
static void grow(Tree *t, const State *root, int budget, int downs) {
    static uint32_t stamp;
    int waiting[MOST_NODES + 64] = {0}, n = 1;
    t->nodes[0] = (Node){*root, -1, 1}, t->count = 1, t->best = -1, t->value = 0;
    if (is_won(root)) { t->best = 0, t->value = 1; return; }
    is_new(root, ++stamp);
    while (n && t->count < (t->best < 0 ? MOST_NODES : budget)) {
        int pick = n - 1, guided = t->count < budget && root->unseen && !downs;
        if (guided) FOR(i, n) if (t->nodes[waiting[i]].value > t->nodes[waiting[pick]].value) pick = i;
        int from = waiting[pick];
        waiting[pick] = waiting[--n];
        Cards m[5];
        moves(&t->nodes[from].state, downs, m);
        FOR(kind, 5) EACH(c, m[kind]) {
            Node *node = &t->nodes[t->count];
            node->state = t->nodes[from].state, node->parent = from;
            play(&node->state, kind, c);
            if (!is_new(&node->state, stamp)) continue;
            if (is_won(&node->state)) { t->best = t->count++, t->value = node->value = 1; return; }
            node->value = guided || node->state.turning ? judge(&node->state, -1) : 0;
            if (!node->state.turning) waiting[n++] = t->count;
            else if (node->value > t->value) t->value = node->value, t->best = t->count;
            t->count++;
        }
    }
}

static float plan(Tree *t, const State *root, int budget) {
    grow(t, root, budget, 0);
    if (t->best < 0) grow(t, root, budget, 1);
    return t->value;
}

/* ---- learning ---- */
enum { MEMORY = 1 << 17, BATCH = 256, TURNS = 23 };
static struct { State state; float target; } memory[MEMORY];
static long remembered;
static void remember(const State *s, float target) {
    if (s->unseen) memory[remembered % MEMORY].state = *s, memory[remembered++ % MEMORY].target = target;
}
static Tree tree, side;
/* Remembers the states of one game, and at each turn one that was not chosen, so that bad plans are learnt too. */
static int self_play(int budget, float lambda) {
    State s = deal(), path[TURNS], leaf[TURNS];
    float value[TURNS];
    int turns = 0;
    for (;; turns++) {
        value[turns] = plan(&tree, &s, budget);
        if (s.unseen && tree.count > 1) {
            int a = 1 + below(tree.count - 1), b = 1 + below(tree.count - 1);
            State other = tree.nodes[tree.nodes[a].state.turning ? a : b].state, shown = other;
            shown.prepared_kind = NONE;
            if (shown.turning) turn_up(&shown, any_of(shown.unseen));
            remember(&other, plan(&side, &shown, budget));
        }
        if (tree.best < 0 || !s.unseen) break;
        int on = tree.nodes[tree.best].parent;
        while (on && below(2)) on = tree.nodes[on].parent;
        path[turns] = tree.nodes[on].state, s = leaf[turns] = tree.nodes[tree.best].state;
        turn_up(&s, any_of(s.unseen));
    }
    int won = value[turns] == 1;
    float outcome = won;
    remember(&s, outcome);
    while (turns--) {
        remember(&leaf[turns], outcome), remember(&path[turns], value[turns]);
        outcome = lambda * outcome + (1 - lambda) * value[turns];
    }
    return won;
}

/* One step of Adam. The weights that are kept are a running average. */
static void learn(float rate) {
    FOR(i, BATCH) { int k = below(MIN(remembered, MEMORY)); judge(&memory[k].state, memory[k].target); }
    float *w = (float *)&net, *g = (float *)&gradient, *m = (float *)&momentum;
    float *v = (float *)&variance, *a = (float *)&average;
    FOR(i, WEIGHTS) {
        m[i] += 0.1f * (g[i] - m[i]), v[i] += 0.002f * (g[i] * g[i] - v[i]), g[i] = 0;
        w[i] -= rate * (m[i] / (sqrtf(v[i]) + 1e-3f) + 0.01f * w[i]);
        a[i] += 0.002f * (w[i] - a[i]);
    }
}

/* ---- the file ---- */
enum { UNIT = 256 };
/* In the order of Net. */
static const struct { const char *name; int rows, lanes; } LAYERS[] = {
    {"own", STATUSES, WIDTH}, {"twin", STATUSES, WIDTH}, {"below", STATUSES, WIDTH}, {"above", STATUSES, WIDTH},
    {"below_twin", STATUSES, WIDTH}, {"parent", STATUSES, WIDTH}, {"child", STATUSES, WIDTH},
    {"grandparent", STATUSES, WIDTH}, {"rank", 13, WIDTH}, {"climb", 7 * 4, WIDTH}, {"unseen", 22, WIDTH},
    {"index", 24, WIDTH}, {"cover", STATUSES, WIDTH}, {"second_cover", STATUSES, WIDTH}, {"under", STATUSES, WIDTH},
    {"ahead", 4 * 3, WIDTH}, {"pooled", WIDTH, HEAD},
    {"turning", 7, HEAD}, {"left", 22, HEAD}, {"size", 25, HEAD}, {"empty", 8, HEAD}, {"depth", 7, HEAD},
    {"out", 1, HEAD},
};

static void print_json(const float *weight, int games) {
    printf("{\n\"provenance\": {\"trainer\": \"tools/train_judge.c\", \"method\": \"self-play\", ");
    printf("\"draw\": %d, \"games\": %d},\n\"unit\": %d,\n\"layers\": {", draw, games, UNIT);
    FOR(k, (int)(sizeof LAYERS / sizeof *LAYERS)) {
        int rows = LAYERS[k].rows, lanes = LAYERS[k].lanes;
        printf("%s\n\"%s\": {\"shape\": [%d, %d], \"rows\": [", k ? "," : "", LAYERS[k].name, rows, lanes);
        FOR(row, rows) {
            printf("%s\n[", row ? "," : "");
            FOR(lane, lanes) printf("%ld%c", lrintf(*weight++ * UNIT), lane + 1 < lanes ? ',' : ']');
        }
        printf("]}");
    }
    puts("\n}}");
}

int main(int argc, char **argv) {
    enum { BUDGET = 50, REUSE = 2 };
    if (argc != 3) return fputs("usage: train DRAW GAMES\n", stderr), 2;
    draw = atoi(argv[1]);
    int games = atoi(argv[2]), wins = 0;
    long learnt = 0;
    FOR(i, WEIGHTS) ((float *)&net)[i] = (uniform() - 0.5f) * 0.3f, ((float *)&variance)[i] = 1;
    average = net;
    FOR(game, games) {
        wins += self_play(BUDGET, 0.4f);
        for (; remembered > 1000 && learnt < remembered * REUSE; learnt += BATCH)
            learn(0.003f * (1.02f - (float)game / games));
        if (game % 5000 == 4999) fprintf(stderr, "%d games: won %.1f%%\n", game + 1, wins / 50.), wins = 0;
    }
    print_json((float *)&average, games);
}
