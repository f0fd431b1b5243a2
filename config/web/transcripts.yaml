# How the web console tidies transcripts for export. Model-written.

# Regular expressions for whole words. A plain "ah" or "oh" carries feeling, and stays.
fillers: ['hu+m+', 'hm+', 'mm+', 'u+h+m*', 'umm+', 'a+h+[mn]+', 'aa+h*', 'ahh+', '[eé]+h+m*', 'éé+', 'h?ã+[hmn]*']
# Real words, which are fillers only when set off by commas.
fillers_between_commas: [pá, eh pá, tipo, prontos, digamos]

# Typed and clipped forms. Titles, units and figures come from variety/spoken.yaml.
abbreviations:
  bj: beijo
  bjs: beijos
  cmg: comigo
  ctg: contigo
  dps: depois
  fds: fim de semana
  hj: hoje
  msg: mensagem
  msm: mesmo
  mt: muito
  mto: muito
  mta: muita
  nd: nada
  obg: obrigado
  pf: por favor
  pfv: por favor
  pq: porque
  pra: para
  q: que
  qd: quando
  qdo: quando
  qq: qualquer
  sff: se faz favor
  tb: também
  tbm: também
  td: tudo
  tá: está
  tás: estás
  tava: estava
  tou: estou
  tô: estou
  vc: você
