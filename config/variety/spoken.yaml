# How symbols and abbreviations are read aloud. Model-written.

# After a number: singular, plural.
units:
  "€": [euro, euros]
  EUR: [euro, euros]
  "$": [dólar, dólares]
  "R$": [real, reais]
  "£": [libra, libras]
  "%": [por cento, por cento]
  "°C": [grau, graus]
  "ºC": [grau, graus]
  "° C": [grau, graus]
  "°F": [grau Fahrenheit, graus Fahrenheit]
  "°": [grau, graus]
  km/h: [quilómetro por hora, quilómetros por hora]
  km: [quilómetro, quilómetros]
  "m²": [metro quadrado, metros quadrados]
  m2: [metro quadrado, metros quadrados]
  m: [metro, metros]
  cm: [centímetro, centímetros]
  mm: [milímetro, milímetros]
  kg: [quilo, quilos]
  Kg: [quilo, quilos]
  g: [grama, gramas]
  mg: [miligrama, miligramas]
  mcg: [micrograma, microgramas]
  l: [litro, litros]
  L: [litro, litros]
  dl: [decilitro, decilitros]
  cl: [centilitro, centilitros]
  ml: [mililitro, mililitros]
  mL: [mililitro, mililitros]
  mg/dl: [miligrama por decilitro, miligramas por decilitro]
  mg/dL: [miligrama por decilitro, miligramas por decilitro]
  mmHg: [milímetro de mercúrio, milímetros de mercúrio]
  kcal: [quilocaloria, quilocalorias]
  bpm: [batimento por minuto, batimentos por minuto]
  h: [hora, horas]
  min: [minuto, minutos]
  seg: [segundo, segundos]

abbreviations:
  Sr.: senhor
  Sra.: senhora
  Sr.ª: senhora
  Srª: senhora
  Srs.: senhores
  Sras.: senhoras
  Dr.: doutor
  Dra.: doutora
  Dr.ª: doutora
  Drª: doutora
  Prof.: professor
  Profa.: professora
  Prof.ª: professora
  Eng.: engenheiro
  Eng.º: engenheiro
  Eng.ª: engenheira
  Enf.: enfermeiro
  Enf.º: enfermeiro
  Enf.ª: enfermeira
  Exmo.: excelentíssimo
  Exma.: excelentíssima
  Sto.: santo
  Sta.: santa
  Av.: avenida
  n.º: número
  nº: número
  tel.: telefone
  pág.: página
  séc.: século
  aprox.: aproximadamente
  p. ex.: por exemplo
  etc.: etcétera
  r/c: rés do chão
  a.C.: antes de Cristo
  d.C.: depois de Cristo
  SNS: ésse éne ésse
  INEM: inéme
  GNR: guê éne érre
  PSP: pê ésse pê
  RTP: érre tê pê
  AVC: á vê cê
  TV: tê vê
  EUA: Estados Unidos
  WC: casa de banho
  "&": e

months: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro

# Short numbers that are said digit by digit, unless they stand for a year or an amount.
helplines: "1411"

# A noun counts as feminine if it ends in -a, -ção, -são, -dade or -gem, but for these.
feminine: >
  vez vezes noite noites tarde tardes mulher mulheres mãe mães flor flores colher colheres mão mãos parte partes
  árvore árvores chave chaves cor cores dor dores avó frase frases foto fotos luz luzes ponte pontes rede redes
  dose doses fase fases classe classes equipe nuvem nuvens razão razões questão questões reunião reuniões
  opinião opiniões região regiões voz vozes lei leis noz nozes sandes ave aves estação manhã manhãs irmã irmãs maçã maçãs
masculine: >
  dia dias problema problemas programa programas mapa mapas tema temas sistema sistemas poema poemas grama gramas
  miligrama miligramas micrograma microgramas quilograma quilogramas planeta planetas idioma idiomas sintoma sintomas
  telefonema telefonemas cinema cinemas pijama pijamas coração corações papa papas guarda-chuva
  a as da das na nas para pela pelas era estava tinha seria fica está agora ainda nunca nada apenas contra cada
  ela elas essa esta aquela uma mas
