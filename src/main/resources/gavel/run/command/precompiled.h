// Futures and the file system would cost every source a quarter of its compile. With their include guards defined, g++ skips them, yet still
// sees their words, and so passes over this header if a source has defined one as a macro. PrecompiledHeader deals with sources that use them.
#define _GLIBCXX_FUTURE 1
#define _GLIBCXX_FS_FWD_H 1
#define _GLIBCXX_FS_PATH_H 1
#define _GLIBCXX_FS_DIR_H 1
#define _GLIBCXX_FS_OPS_H 1

#line 1 "<bits/stdc++.h>"
#include <bits/stdc++.h>

// g++ saves a precompiled header before it instantiates the templates that the header uses, so every source would pay for those.
// Most are members of the five kinds of string. Using them in a constant makes g++ instantiate them now.
// The names are reserved ones, as g++ passes over the header if a source has defined one of its words as a macro.
#if __cpp_lib_constexpr_string >= 201907L
template <class _CharT>
constexpr bool __gavel_uses_string() {
  const _CharT __p[] = {_CharT('a'), _CharT('b'), _CharT()};
  std::basic_string<_CharT> __a(__p, 2), __b(__p), __c(__a), __d(std::move(__c)), __e(3, *__p), __f(__p, __p + 2);
  __a = __b;
  __a = std::move(__d);
  __a = __p;
  __a += __b;
  __a += __p;
  __a += *__p;
  __a.append(__p, 2);
  __a.reserve(40);
  __a.resize(3);
  __a.insert(0, __p);
  __a.erase(0, 1);
  __a.replace(0, 1, __b);
  __a.swap(__e);
  return (__a + __b + __p).substr(1).compare(__f) < 0 && __a.find(*__p) < __a.rfind(*__p) && __a != __b && __a < __b;
}

static_assert(__gavel_uses_string<char>() && __gavel_uses_string<wchar_t>() && __gavel_uses_string<char8_t>() &&
              __gavel_uses_string<char16_t>() && __gavel_uses_string<char32_t>());
#endif

// The special functions for float and long double, such as betaf, are large and seldom called. This leaves them out.
// A program that calls one fails to link, and is then built without this header. The library's names for them may change in a later release.
#if defined __cpp_lib_math_special_functions && _GLIBCXX_RELEASE >= 9 && _GLIBCXX_RELEASE <= 15
#define __GAVEL_OMIT(__f) extern template decltype(__f<float>) __f<float>; extern template decltype(__f<long double>) __f<long double>;
namespace std::__detail {
__GAVEL_OMIT(__airy) __GAVEL_OMIT(__assoc_laguerre) __GAVEL_OMIT(__assoc_legendre_p) __GAVEL_OMIT(__beta)
__GAVEL_OMIT(__comp_ellint_1) __GAVEL_OMIT(__comp_ellint_2) __GAVEL_OMIT(__comp_ellint_3) __GAVEL_OMIT(__conf_hyperg)
__GAVEL_OMIT(__cyl_bessel_i) __GAVEL_OMIT(__cyl_bessel_j) __GAVEL_OMIT(__cyl_bessel_k) __GAVEL_OMIT(__cyl_neumann_n)
__GAVEL_OMIT(__ellint_1) __GAVEL_OMIT(__ellint_2) __GAVEL_OMIT(__ellint_3) __GAVEL_OMIT(__hyperg)
__GAVEL_OMIT(__laguerre) __GAVEL_OMIT(__poly_hermite) __GAVEL_OMIT(__poly_legendre_p) __GAVEL_OMIT(__riemann_zeta)
__GAVEL_OMIT(__sph_bessel) __GAVEL_OMIT(__sph_legendre) __GAVEL_OMIT(__sph_neumann)
}
#undef __GAVEL_OMIT
#endif
