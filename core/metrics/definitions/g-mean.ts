import type { Work } from '#core/base/citation'

export const kubat1997: Work = {
  key: 'kubat1997',
  kind: 'inproceedings',
  authors: ['Kubat, M.', 'Matwin, S.'],
  year: 1997,
  title: 'Addressing the curse of imbalanced training sets: one-sided selection',
  venue: 'Proceedings of the 14th International Conference on Machine Learning',
  pages: '179–186',
}
