# Unfit in any language. Matched on the sentence in lower case, with its punctuation. Model-written.
unfit:
  link:
    - https?\b|www\b|\w\.(com|org|net|gov|edu|io|pt|br|ly|gg|co\.uk|html?|php|jpe?g|png|gif|pdf)\b|\w@\w
    - \b(dot|ponto) com\b(?! \w)
  reddit:
    - (?<!\w)[ru] ?/ ?\w{2}|(?<!\w)/s\b|^\W*edit\s*\d*\s*:|(?<!\w)[@#]\w
  markup:
    - '[<>{}\[\]|\\`^~=_*#]|&\w+;|\w\(\)|::|\ufffd'
    - '^\W*(user|assistant|system|human|ai|bot|robot|person ?\w?|speaker ?\w?|[abq]|answer|question|response|reply|note|\
      utilizador|usu[aá]rio|assistente|sistema|humano|rob[oô]|pessoa ?\w?|pergunta|resposta|nota)\s*:'
    - '\b(user|assistant|utilizador|assistente)\s*:'
    - ^\W*\(|\((sigh|laugh|smil|chuckl|paus|look|nod|suspir|ri[rs]|sorri)
  looping:
    - \b(?P<word>\w+)(\W+(?P=word)\b){3}
    - \b(?P<words>\w+(\W+\w+){1,5})(\W+(?P=words)\b){2}
    - (?P<letters>[^\W\d]{1,4})(?P=letters){5}|\w{30}
