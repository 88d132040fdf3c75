{{ tpl .Values.extra . }}
