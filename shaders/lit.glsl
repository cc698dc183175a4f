// Light in two parts, so that a shadow can be applied to one of them later.
#ifndef TUSSOCK_LIT
#define TUSSOCK_LIT
struct Lit {
    vec3 always, sunny;
};

Lit lit_by(vec3 always, vec3 sunny) {
    Lit lit;
    lit.always = always;
    lit.sunny = sunny;
    return lit;
}
#endif
